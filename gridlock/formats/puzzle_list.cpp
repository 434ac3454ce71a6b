#include "gridlock/formats/puzzle_list.h"

#include <utility>

#include "common/io/words.h"
#include "gridlock/formats/line.h"

namespace gridlock {
namespace {

using common::concat;
using common::pluralized;

constexpr const char* kOtherGrids = "; plain \"gridlock\" reads one grid of another size, or with an exit";

std::string whyNotBoard(std::string_view word) {
  const auto odd = static_cast<std::size_t>(std::find_if_not(word.begin(), word.end(), isCell) - word.begin());
  if (odd < word.size()) {
    return concat("character ", odd + 1, " of the board is not a Latin letter, a digit or a dot: the rest reads ",
                  common::inQuotes(word.substr(odd)));
  }
  return concat(common::inQuotes(word), " has ", word.size(),
                " cells, but a board on a line is a square, such as 36, and a row of 6 stands alone",
                word.size() <= kMaxSide ? kOtherGrids : "");
}

// A line of CSV or JSON has other fields too, and its moves may come before the board.
std::string_view answerAmong(std::string_view before, const FoundBoard& found) {
  if (!found.rest.empty() && found.rest.front() == ' ') return found.rest;
  const std::string_view after = fieldsWithMoves(found.rest);
  return after.empty() ? fieldsWithMoves(before) : after;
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
    puzzle.warnings.push_back(
        {Warning::Kind::kFuel, common::inQuotes(fuel) + " looks like a car's fuel, which is not counted"});
  }
  for (Warning& warning : puzzle.warnings) warning.message = concat(file, ':', entry.line, ": note: ", warning.message);
  return puzzle;
} catch (const common::Error& error) {
  throw common::Error(file, entry.line, error.what());
}

void PuzzleList::add(std::string_view text) {
  const std::size_t maxKibibytes = hasAnswers_ ? 256 : 4;
  while (!text.empty()) {
    const std::size_t size = text.size();
    const std::string_view part = common::takeLine(text);
    if (!lineIsTooLong_ && unfinishedLine_.size() + part.size() > maxKibibytes * 1024) {
      lineIsTooLong_ = true;
      addFault(concat("the line is longer than the limit of ", maxKibibytes, " KiB"));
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
  std::string row = rowOf(line);
  if (row.size() == kSide) return addRow(std::move(row));
  if (std::string_view rest = line; common::takeWord(rest).empty() || isComment(line)) {
    if (findBoard(line.substr(line.find('#') + 1)).word.size() >= kLongWord) commentedBoards_.add(line_);
    if (rows_.size() > 1 && !runIsSpaced_) endRun();
    if (rows_.empty()) runFollowsFault_ = false;
    return;
  }
  const FoundBoard found = findBoard(line);
  if (row == "K") {  // an exit, above its grid or below
    const bool isBelow = !rows_.empty();
    rows_.clear();
    addFault(concat("this K marks an exit", kOtherGrids));
    runFollowsFault_ = !isBelow;
  } else if (found.word.empty() && hasLooseCells(line)) {
    addFault(concat("expected a board as one word, or a row of 6 cells, found ", common::inQuotes(line), kOtherGrids));
  } else if (found.word.empty() && hasAnswers_ && !fieldsWithMoves(line).empty()) {
    addFault("found moves, but no board");
  } else if (found.word.empty()) {
    endRun();
    titles_.add(line_);
  } else if (sideOf(found.word.size()) == 0) {
    addFault(whyNotBoard(found.word));
  } else if (found.count > 1 && !hasAnswers_) {
    addFault(concat("expected one board on the line, found ", found.count));
  } else {
    endRun();
    const std::string_view before = line.substr(0, static_cast<std::size_t>(found.word.data() - line.data()));
    entries.push_back(
        {line_, std::string(found.word), std::string(hasAnswers_ ? answerAmong(before, found) : found.rest), ""});
  }
}

void PuzzleList::addRow(std::string cells) {
  const bool followsRow = !rows_.empty() && rows_.back().line == line_ - 1;
  if (rows_.size() == 1) {
    runIsSpaced_ = !followsRow;
  } else if (runIsSpaced_ && followsRow) {  // so the last row was the first of a new run
    Row last = std::move(rows_.back());
    rows_.pop_back();
    endRun();
    rows_.push_back(std::move(last));
  }
  rows_.push_back({line_, std::move(cells)});
}

// A damaged line amid a board's rows may be one of them. Then the rows that follow are out of step.
void PuzzleList::addFault(std::string fault) {
  const bool cutsBoard = runOf(rows_).rows.size() % kSide != 0 || (runFollowsFault_ && rows_.empty());
  endRun();
  runFollowsFault_ = cutsBoard;
  entries.push_back({line_, "", "", std::move(fault)});
}

void PuzzleList::endRun() {
  const Run run = rows_.empty() ? Run{} : runOf(std::exchange(rows_, {}));
  const std::vector<Row>& rows = run.rows;
  for (const std::int64_t line : run.titles) titles_.add(line);
  if (rows.empty() || (!runFollowsFault_ && run.isInStep())) {
    for (std::size_t row = 0; row < rows.size(); row += kSide)
      entries.push_back({rows[row].line, run.boardAt(row), "", ""});
  } else {
    entries.push_back({rows.front().line, "", "",
                       concat("expected 6 rows for each board, found ", pluralized(rows.size(), "row"),
                              rows.size() > 1 ? concat(" up to line ", rows.back().line) : "",
                              rows.size() % kSide == 0 ? " that may be out of step" : ""),
                       true});
  }
  runIsSpaced_ = runFollowsFault_ = false;
}

void PuzzleList::answerWaitingWriter(bool evenIfBroken) {
  const Run run = runOf(rows_);
  const bool endsWithBoard =
      !run.rows.empty() && run.rows.size() % kSide == 0 && run.rows.back().line == rows_.back().line;
  if (endsWithBoard && (evenIfBroken || run.isSound())) endRun();
}

std::vector<std::string> PuzzleList::notes(const std::string& file) const {
  std::vector<std::string> notes;
  if (titles_.count > 0) {
    notes.push_back(concat(file, ':', titles_.firstLine, ": note: skipped ", pluralized(titles_.count, "line"),
                           " with no board, such as a title or a header"));
  }
  if (commentedBoards_.count > 0) {
    notes.push_back(concat(file, ':', commentedBoards_.firstLine, ": note: skipped ",
                           pluralized(commentedBoards_.count, "comment line"),
                           " with a board; take the # away to solve it"));
  }
  return notes;
}

}  // namespace gridlock
