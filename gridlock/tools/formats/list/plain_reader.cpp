// Reads plain lines: a board among other words, six rows, a comment or a title. docs/lists.md has the rules.
#include <algorithm>
#include <utility>

#include "common/io/word_reader.h"
#include "gridlock/tools/formats/list/readers.h"
#include "gridlock/tools/formats/moves.h"
#include "gridlock/tools/formats/rows.h"

namespace gridlock {
namespace {

class PlainReader : public EntryReader {
 public:
  PlainReader(Cursor& cursor, const ListOptions& options, SkippedLines& skipped)
      : cursor_(cursor), options_(options), skipped_(skipped) {}

  std::optional<Entry> next() override {
    while (boardsGiven_ == boards_) {
      const bool isOver = writerWaitsForAnswers() || cursor_.atEnd();
      if (isOver && rows_.count() == 0) return std::nullopt;
      std::optional<Entry> entry = isOver ? endRows() : readNextLine();
      if (entry) return entry;
    }
    return nextBoardOfRows();
  }

 private:
  // A line that ends the rows is left for the next call.
  std::optional<Entry> readNextLine() {
    const std::string_view line = cursor_.peekLine();
    if (line.size() > kMaxLineBytes) return rows_.count() > 0 ? endRows() : cursor_.takeLongLine("1 MiB");
    const std::string plain = common::withPlainCharacters(std::string(line));
    if (!rows_.take(cursor_.line(), plain)) return rows_.count() > 0 ? endRows() : readWords(plain);
    cursor_.take(line.size() + 1);
    return std::nullopt;
  }

  std::optional<Entry> readWords(const std::string& line) {
    Entry entry = cursor_.takeRecord(cursor_.peekLine().size());
    std::vector<FoundBoard> boards = findBoards(line);
    if (boards.empty() || isComment(line)) return skipped_.skip(std::move(entry));
    try {
      entry.clues.lastMoved = checkPlainLine(boards);
    } catch (const common::Error& error) {
      entry.fault = error.what();
    }
    if (options_.hasAnswers && !hasToken(boards[0].after) && hasMove(boards[0].before))
      entry.fault = "the moves stand before the board, but they must follow it";
    entry.board = std::move(boards[0].cells);
    entry.width = boards[0].width;
    entry.answer = boards[0].after;
    return entry;
  }

  // A writer that pauses after whole boards may be waiting. If one is invalid, it may have paused inside a board.
  bool writerWaitsForAnswers() {
    using namespace std::chrono_literals;
    if (rows_.count() == 0 || rows_.count() % kSide != 0 || !cursor_.rest().empty()) return false;
    return cursor_.staysSilent(20ms) && (countInvalidBoards() == 0 || cursor_.staysSilent(1s));
  }

  int countInvalidBoards() const {
    int invalid = 0;
    for (std::size_t row = 0; row < rows_.count() && invalid < 2; row += kSide)
      invalid += isValidBoard(rows_.cellsOf(row, kSide)) ? 0 : 1;
    return invalid;
  }

  // Returns one error for them all, unless they make whole boards. A typo spoils one board, and a lost row many.
  std::optional<Entry> endRows() {
    constexpr const char* kOtherGrids = "; plain \"gridlock\" reads one grid of another size, or with an exit";
    rows_.finish();
    for (const std::int64_t line : rows_.titleLines()) skipped_.addTitle(line);
    const std::size_t count = rows_.count();
    if (count > 0 && count % kSide == 0 && rows_.fault().empty() && (count == kSide || countInvalidBoards() < 2)) {
      boards_ = count / kSide;
      return std::nullopt;
    }
    const Rows rows = std::exchange(rows_, Rows(kSide));
    if (count == 0) return std::nullopt;
    if (!rows.fault().empty())
      return Entry{rows.faultLine(), rows.quoted(), rows.fault() + (count == kSide ? "" : kOtherGrids)};
    Entry entry{rows.lineOf(0), rows.quoted()};
    entry.fault = "expected 6 rows for each board, found " + common::pluralized(count, "row");
    if (count > 1) entry.fault += concat(" up to line ", rows.lastLine());
    if (count % kSide == 0) entry.fault += " that may be out of step";
    return entry;
  }

  Entry nextBoardOfRows() {
    Entry entry{rows_.lineOf(boardsGiven_), rows_.cellsOf(boardsGiven_ * kSide, kSide)};
    entry.board = entry.input;
    try {
      entry.clues.exitRow = rows_.exitRowAmong(boardsGiven_ * kSide, kSide);
    } catch (const common::Error& error) {
      entry.fault = error.what();
    }
    ++boardsGiven_;
    if (boardsGiven_ == boards_) {
      rows_ = Rows(kSide);
      boards_ = 0;
      boardsGiven_ = 0;
    }
    return entry;
  }

  Cursor& cursor_;
  const ListOptions& options_;
  SkippedLines& skipped_;
  Rows rows_{kSide};        // held until they end, since a lost row shifts every board after it
  std::size_t boards_ = 0;  // that the rows made
  std::size_t boardsGiven_ = 0;
};

}  // namespace

void SkippedLines::Count::add(std::int64_t line) {
  firstLine = std::min(firstLine, line);
  ++count;
}

std::optional<Entry> SkippedLines::skip(Entry line) {
  const std::string text = common::withPlainCharacters(line.input);
  if (!hasToken(text) || text.substr(0, 4) == "sep=") return std::nullopt;
  if (isComment(text)) {
    if (findBoards(text.substr(text.find('#') + 1)).empty()) return std::nullopt;
    line.fault = "this may be a comment or a record; put a header above the rows";
    if (options_.hasAnswers && options_.namesFields()) return line;
    commentedBoards_.add(line.line);
    return std::nullopt;
  }
  if (options_.reportsEveryLine) line.fault = "found no board; if this is a title, put # before it";
  if (options_.hasAnswers && hasMove(text))
    line.fault = "found moves, but no board: each answer must stand with its board";
  if (!line.fault.empty()) return line;
  titles_.add(line.line);
  return std::nullopt;
}

std::vector<std::string> SkippedLines::notes(const std::string& file) const {
  std::vector<std::string> notes;
  const auto add = [&](const Count& lines, const char* noun, const char* rest) {
    if (lines.count == 0) return;
    notes.push_back(
        concat(file, ':', lines.firstLine, ": note: skipped ", common::pluralized(lines.count, noun), rest));
  };
  add(titles_, "line", " with no board, such as a title");
  add(commentedBoards_, "comment line", " with a board; take the # away to solve it");
  return notes;
}

std::unique_ptr<EntryReader> plainReader(Cursor& cursor, const ListOptions& options, SkippedLines& skipped) {
  return std::make_unique<PlainReader>(cursor, options, skipped);
}

}  // namespace gridlock
