#include "gridlock/formats/puzzle_list.h"

#include <algorithm>
#include <set>
#include <utility>

#include "common/io/words.h"

namespace gridlock {
namespace {

using common::concat;

constexpr std::size_t kMostLineBytes = 4096;
constexpr std::size_t kMostHeldRows = std::size_t{kSide} * 4096;

bool isCell(char c) { return c == '.' || common::isLetter(c); }
bool hasOnlyCells(std::string_view word) { return std::all_of(word.begin(), word.end(), isCell); }

bool isNearlyBoard(std::string_view word) {
  const auto cells = static_cast<std::size_t>(std::count_if(word.begin(), word.end(), isCell));
  return cells >= 30 && word.size() - cells <= 4;
}

std::string whyNotBoard(std::string_view word) {
  if (!isNearlyBoard(word))
    return concat("expected a board of 36 characters or a row of 6 alone, found ", common::inQuotes(word));
  const auto odd = static_cast<std::size_t>(std::find_if_not(word.begin(), word.end(), isCell) - word.begin());
  if (odd == word.size()) return concat("expected a board of 36 characters, found one of ", word.size());
  return concat("character ", odd + 1, " of the board is not a Latin letter or a dot: the rest reads ",
                common::inQuotes(word.substr(odd)));
}

struct LineWords {
  std::string_view board;  // the word that comes closest to being one
  int boards = 0;
  std::string row;  // the six cells, if the line is a row
};

LineWords splitLine(std::string_view line) {
  LineWords found;
  std::size_t words = 0;
  for (std::string_view word; !(word = common::takeWord(line)).empty(); ++words) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    const bool isBoard = word.size() == kCellCount && hasOnlyCells(word);
    if (isBoard || (found.boards == 0 && word.size() > found.board.size())) found.board = word;
    found.boards += isBoard ? 1 : 0;
    if (found.row.size() <= kSide) found.row += word.substr(0, kSide + 1);
  }
  if (found.row.size() != kSide || (words != 1 && words != kSide)) found.row.clear();
  return found;
}

}  // namespace

Puzzle puzzleOf(const Entry& entry, const std::string& file) {
  if (!entry.fault.empty()) throw common::Error(file, entry.line, entry.fault);
  try {
    return parsePuzzle(entry.board);
  } catch (const common::Error& error) {
    throw common::Error(file, entry.line, error.what());
  }
}

bool startsWithBoard(std::string_view text) {
  const LineWords first = splitLine(common::takeLine(text));
  if (isNearlyBoard(first.board)) return true;
  // Six letters may be a title, such as "Sample": alone, or as a row too many that has few letters twice.
  int rows = first.row.empty() || !hasOnlyCells(first.row) ? 0 : 1;
  for (; rows > 0 && rows <= kSide; ++rows) {
    while (!text.empty() && common::isSeparator(text.front())) text.remove_prefix(1);
    const std::string row = splitLine(common::takeLine(text)).row;
    if (row.empty() || !hasOnlyCells(row)) break;
  }
  const bool spellsWord = std::set<char>(first.row.begin(), first.row.end()).size() >= kSide - 1;
  return rows > 1 && !(rows > kSide && spellsWord);
}

void PuzzleList::add(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = text.size();
    const std::string_view part = common::takeLine(text);
    if (!lineIsTooLong_ && unfinishedLine_.size() + part.size() > kMostLineBytes) {
      lineIsTooLong_ = true;
      addEntry("", concat("the line is longer than the limit of ", kMostLineBytes / 1024, " KiB"));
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
  releaseWholeBoards();
  rejectRows(rows_.size());
}

void PuzzleList::addLine(std::string_view line) {
  std::string_view rest = line;
  const std::string_view firstWord = common::takeWord(rest);
  if (firstWord.empty() || firstWord.front() == '#') {
    releaseWholeBoards();
    rowsBeforeBlankLine_ = rows_.size();
    return;
  }
  const LineWords words = splitLine(line);
  if (!words.row.empty()) {
    if (rows_.size() >= kMostHeldRows) releaseWholeBoards();
    rows_.push_back({line_, words.row});
  } else if (words.boards > 1) {
    addEntry("", concat("expected one board on the line, found ", words.boards));
  } else if (words.board.size() == kCellCount) {
    addEntry(std::string(words.board), "");
  } else {
    addEntry("", whyNotBoard(words.board));
  }
}

// Any other line ends a run of rows.
void PuzzleList::addEntry(std::string board, std::string fault) {
  releaseWholeBoards();
  rejectRows(rows_.size());
  entries.push_back({line_, std::move(board), std::move(fault)});
}

void PuzzleList::releaseWholeBoards() {
  // Whole boards after a blank line stand alone, so that a short board before it does not spoil them.
  const std::size_t recent = rows_.size() - rowsBeforeBlankLine_;
  if (recent > 0 && recent % kSide == 0) rejectRows(rowsBeforeBlankLine_);
  if (rows_.size() % kSide != 0) return;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (i % kSide == 0) entries.push_back({rows_[i].line, "", ""});
    entries.back().board += rows_[i].cells;
  }
  rows_.clear();
  rowsBeforeBlankLine_ = 0;
}

void PuzzleList::rejectRows(std::size_t count) {
  if (count == 0) return;
  entries.push_back({rows_.front().line, "",
                     concat("expected 6 rows for each board, found ", common::counted(count, "row"),
                            count > 1 ? concat(" up to line ", rows_[count - 1].line) : "")});
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
  rowsBeforeBlankLine_ = 0;
}

}  // namespace gridlock
