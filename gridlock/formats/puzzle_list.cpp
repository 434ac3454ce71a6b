#include "gridlock/formats/puzzle_list.h"

#include <utility>

#include "common/io/words.h"
#include "gridlock/formats/line.h"

namespace gridlock {
namespace {

using common::concat;
using common::counted;

std::string whyNotBoard(std::string_view word) {
  const auto odd = static_cast<std::size_t>(std::find_if_not(word.begin(), word.end(), isCell) - word.begin());
  if (odd < word.size()) {
    return concat("character ", odd + 1, " of the board is not a Latin letter, a digit or a dot: the rest reads ",
                  common::inQuotes(word.substr(odd)));
  }
  return concat("expected a square board, such as one of 36 characters, or a row of 6 alone, found one of ",
                word.size());
}

bool isBroken(const Entry& entry) try {
  parseCells(entry.board, kSide, "");
  return false;
} catch (const common::Error&) {
  return true;
}

// Some courses write how far each car can drive after the board: "B0 C12".
std::string_view fuelIn(std::string_view rest, std::string_view board) {
  for (std::string_view word; !(word = takeField(rest)).empty();) {
    const bool namesBlock =
        word.size() > 1 && common::isLetter(word[0]) && board.find(word[0]) != std::string_view::npos;
    if (namesBlock && std::all_of(word.begin() + 1, word.end(), common::isDigit)) return word;
  }
  return {};
}

}  // namespace

Puzzle puzzleOf(const Entry& entry, const std::string& file, const std::string& target) try {
  if (!entry.fault.empty()) throw common::Error(entry.fault);
  Puzzle puzzle = parsePuzzle(entry.board, sideOf(entry.board.size()), target);
  if (const std::string_view fuel = fuelIn(entry.rest, entry.board); !fuel.empty()) {
    puzzle.doubts.push_back(
        {Doubt::Kind::kFuel, common::inQuotes(fuel) + " looks like a car's fuel, which is not counted"});
  }
  for (Doubt& doubt : puzzle.doubts) doubt.words = concat(file, ':', entry.line, ": note: ", doubt.words);
  return puzzle;
} catch (const common::Error& error) {
  throw common::Error(file, entry.line, error.what());
}

void PuzzleList::add(std::string_view text) {
  const std::size_t mostKibibytes = hasAnswers_ ? 256 : 4;
  while (!text.empty()) {
    const std::size_t size = text.size();
    const std::string_view part = common::takeLine(text);
    if (!lineIsTooLong_ && unfinishedLine_.size() + part.size() > mostKibibytes * 1024) {
      lineIsTooLong_ = true;
      addFault(concat("the line is longer than the limit of ", mostKibibytes, " KiB"));
    }
    if (!lineIsTooLong_) unfinishedLine_ += part;
    if (part.size() == size) return;
    if (!std::exchange(lineIsTooLong_, false)) addLine(unfinishedLine_);
    unfinishedLine_.clear();
    ++line_;
  }
}

void PuzzleList::finish() {
  add("\n");
  endRun();
}

void PuzzleList::addLine(std::string_view line) {
  if (std::string row = rowOf(line); row.size() == kSide) return addRow(std::move(row));
  if (std::string_view rest = line; common::takeWord(rest).empty() || isComment(line)) {
    if (sideOf(findBoard(line.substr(line.find('#') + 1)).word.size()) >= kSide) commentedBoards_.add(line_);
    if (rows_.size() > 1 && !runIsSpaced_) endRun();
    if (rows_.empty()) runFollowsFault_ = false;
    return;
  }
  const FoundBoard found = findBoard(line);
  if (found.word.empty()) {
    endRun();
    titles_.add(line_);
  } else if (sideOf(found.word.size()) == 0) {
    addFault(whyNotBoard(found.word));
  } else if (found.count > 1 && !hasAnswers_) {
    addFault(concat("expected one board on the line, found ", found.count));
  } else {
    endRun();
    entries.push_back({line_, std::string(found.word), std::string(found.rest), ""});
  }
}

bool PuzzleList::dropTitleAbove(std::string_view cells) {
  if (rows_.size() % kSide != 1 || !isWord(rows_.back().cells, cells)) return false;
  if (rows_.back().cells[0] != '#') titles_.add(rows_.back().line);
  rows_.pop_back();
  return true;
}

void PuzzleList::addRow(std::string cells) {
  const bool followsRow = !rows_.empty() && rows_.back().line == line_ - 1;
  const bool followsTitle = dropTitleAbove(cells);
  if (rows_.size() == 1) {
    runIsSpaced_ = !followsRow;
  } else if (runIsSpaced_ && followsRow && !followsTitle) {  // so the last row was the first of a new run
    Row last = std::move(rows_.back());
    rows_.pop_back();
    endRun();
    rows_.push_back(std::move(last));
  }
  rows_.push_back({line_, std::move(cells)});
}

// A damaged line amid a board's rows may be one of them. Then the rows that follow are out of step.
void PuzzleList::addFault(std::string fault) {
  const bool cutsBoard = rows_.size() % kSide != 0 || (runFollowsFault_ && rows_.empty());
  endRun();
  runFollowsFault_ = cutsBoard;
  entries.push_back({line_, "", "", std::move(fault)});
}

// Empty unless the rows can be trusted to be in step. A typo breaks one board, and a lost row most of those after it.
std::vector<Entry> PuzzleList::boardsOfRun() const {
  std::vector<Entry> boards;
  if (rows_.size() % kSide != 0 || runFollowsFault_) return boards;
  int broken = 0;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (i % kSide == 0) boards.push_back({rows_[i].line, "", "", ""});
    boards.back().board += rows_[i].cells;
    if (i % kSide == kSide - 1 && (broken = isBroken(boards.back()) ? broken + 1 : 0) == 2) return {};
  }
  return boards;
}

// A row that starts with a wall may also be a comment. It is, if only that makes whole boards.
void PuzzleList::dropComments() {
  const auto startsWithWall = [](const Row& row) { return row.cells[0] == '#'; };
  if (std::none_of(rows_.begin(), rows_.end(), startsWithWall) || runIsSound()) return;
  std::vector<Row> all = rows_;
  rows_.erase(std::remove_if(rows_.begin(), rows_.end(), startsWithWall), rows_.end());
  if (rows_.empty() ? all.size() >= kSide - 1 : !runIsSound()) rows_ = std::move(all);
}

bool PuzzleList::runIsSound() const {
  const std::vector<Entry> boards = boardsOfRun();
  return !boards.empty() && std::none_of(boards.begin(), boards.end(), isBroken);
}

void PuzzleList::endRun() {
  dropTitleAbove("");
  dropComments();
  const std::vector<Entry> boards = boardsOfRun();
  entries.insert(entries.end(), boards.begin(), boards.end());
  if (boards.empty() && !rows_.empty()) {
    entries.push_back({rows_.front().line, "", "",
                       concat("expected 6 rows for each board, found ", counted(rows_.size(), "row"),
                              rows_.size() > 1 ? concat(" up to line ", rows_.back().line) : "",
                              rows_.size() % kSide == 0 ? " that are out of step" : "")});
  }
  rows_.clear();
  runIsSpaced_ = runFollowsFault_ = false;
}

// A broken board is a sign that a row was lost, and that the writer has only paused.
void PuzzleList::answerWaitingWriter() {
  if (runIsSound()) endRun();
}

std::vector<std::string> PuzzleList::notes(const std::string& file) const {
  std::vector<std::string> notes;
  if (titles_.count > 0) {
    notes.push_back(concat(file, ':', titles_.firstLine, ": note: skipped ", counted(titles_.count, "line"),
                           " with no board, such as a title or a header"));
  }
  if (commentedBoards_.count > 0) {
    notes.push_back(concat(file, ':', commentedBoards_.firstLine, ": note: skipped ",
                           counted(commentedBoards_.count, "comment line"),
                           " with a board; take the # away to solve it"));
  }
  return notes;
}

}  // namespace gridlock
