#include "gridlock/tools/formats/list/puzzle_list.h"

#include "gridlock/tools/formats/list/csv_reader.h"
#include "gridlock/tools/formats/list/json_reader.h"

namespace gridlock {

std::optional<Entry> PuzzleList::next(bool mayWait) {
  cursor_.allowWaiting(mayWait);
  try {
    if (!hasStarted_) readFirstEntries();
    if (firstEntries_.empty() && !error_) return read();
  } catch (const WouldWait&) {
    if (firstEntries_.empty()) return std::nullopt;
  } catch (const ListError& error) {
    error_.emplace(file_, error.line(), error.what());
    if (error.spoilsEarlier()) firstEntries_.clear();
  }
  if (firstEntries_.empty()) throw common::Error(*error_);
  Entry entry = std::move(firstEntries_.front());
  firstEntries_.pop_front();
  return entry;
}

// A field that is a number in the first record may be a text in the next. Such a doubt should come before any verdict.
void PuzzleList::readFirstEntries() {
  constexpr std::size_t kMaxEntries = 1000;
  constexpr std::size_t kMaxBytes = 4 * kMaxLineBytes;
  hasStarted_ = true;
  for (std::size_t bytes = 0; firstEntries_.size() < kMaxEntries && bytes < kMaxBytes;) {
    std::optional<Entry> entry = read();
    if (!entry) return;
    bytes += entry->input.size();
    firstEntries_.push_back(std::move(*entry));
    cursor_.allowWaiting(false);
  }
}

std::optional<Entry> PuzzleList::read() {
  using Kind = Container::Kind;
  while (container_.kind == Kind::kUnknown || container_.titleBytes > 0) {
    if (container_.titleBytes == 0) {
      findContainer();
      continue;
    }
    const std::size_t size = cursor_.peekLine().size();
    container_.titleBytes -= std::min(size + 1, container_.titleBytes);
    if (std::optional<Entry> error = skipped_.skip(cursor_.takeRecord(size))) return error;
  }
  if (reader_) return reader_->next();
  if (container_.kind == Kind::kPlain) reader_ = std::make_unique<PlainReader>(cursor_, options_, skipped_);
  if (container_.kind == Kind::kCsv) reader_ = std::make_unique<CsvReader>(cursor_, container_, options_, skipped_);
  if (container_.kind == Kind::kJson) reader_ = std::make_unique<JsonReader>(cursor_, options_);
  return reader_->next();
}

// Returns when it has found the container, or some titles that stand above it.
void PuzzleList::findContainer() {
  for (bool isWhole = false;; isWhole = !cursor_.readMore()) {
    const bool isLong = cursor_.rest().size() > kMaxLineBytes;
    container_ = containerOf(cursor_.rest().substr(0, kMaxLineBytes + 1), isWhole || isLong, options_);
    if (container_.kind != Container::Kind::kUnknown || container_.titleBytes > 0) return;
  }
}

}  // namespace gridlock
