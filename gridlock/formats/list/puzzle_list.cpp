#include "gridlock/formats/list/puzzle_list.h"

#include "common/io/decode.h"
#include "gridlock/formats/list/plain_reader.h"

namespace gridlock {

std::optional<Entry> PuzzleList::next(bool mayWait) {
  while (queue_.isEmpty()) {
    if (!mayWait && mayHaveToWait()) return std::nullopt;
    if (cursor_.rest().empty()) answerWaitingWriter();
    if (!queue_.isEmpty()) break;
    cursor_.startReading();
    if (cursor_.rest().empty() && !cursor_.readMore()) return nextAtEnd();
    readSome();
  }
  return queue_.pop();
}

std::optional<Entry> PuzzleList::nextAtEnd() {
  if (json_.isInCollection()) return json_.abandonCollection();
  rows_.endRows();
  if (queue_.isEmpty()) return std::nullopt;
  return queue_.pop();
}

bool PuzzleList::mayHaveToWait() const {
  constexpr std::size_t kLikelyWholeRecord = 4096;
  return cursor_.rest().size() < kLikelyWholeRecord && cursor_.rest().find('\n') == std::string_view::npos;
}

void PuzzleList::answerWaitingWriter() {
  constexpr std::chrono::milliseconds kShortPause{20};
  const std::size_t rows = rows_.pendingRows();
  if (rows >= kSide && cursor_.staysSilent(kShortPause)) rows_.answerWaitingWriter(false);
  if (rows >= kSide && rows_.pendingRows() == rows && cursor_.staysSilent(kLongPause)) rows_.answerWaitingWriter(true);
}

void PuzzleList::readSome() {
  const std::int64_t line = cursor_.line();
  Reading reading = readWithOneReader();
  const bool isComment = reading.kind == Reading::Kind::kComment;
  std::optional<Entry> entry = guard_.check(std::move(reading), cursor_.taken(), line);
  if (!entry) return;
  if (isComment) rows_.endRows();  // a comment may stand between rows, but an error must keep its place
  queue_.push(std::move(*entry));
}

Reading PuzzleList::readWithOneReader() {
  if (json_.isInCollection()) return json_.readMember();
  std::optional<Reading> record = json_.readValue();
  if (!record && cursor_.peekLine().size() > kMaxRecordBytes) {
    record = {Reading::Kind::kEntry, {cursor_.line(), "", kTooLong}};
    cursor_.skipLine();
  }
  const std::string line = record ? "" : common::decodeText(std::string(cursor_.peekLine()));
  if (!record) record = csv_.read(line);
  if (record) {
    rows_.endRows();
    return std::move(*record);
  }
  Reading plain = readPlainLine(cursor_, line, rows_, options_);
  if (plain.kind == Reading::Kind::kTitle && csv_.mayBeHeader(plain.entry.line)) plain.kind = Reading::Kind::kHeader;
  return plain;
}

std::vector<std::string> PuzzleList::notes(const std::string& file) const {
  std::vector<std::string> notes;
  for (const auto& ofOnePart : {guard_.notes(), chooser_.notes()}) {
    for (const auto& [line, note] : ofOnePart) notes.push_back(common::concat(file, ':', line, ": note: ", note));
  }
  return notes;
}

}  // namespace gridlock
