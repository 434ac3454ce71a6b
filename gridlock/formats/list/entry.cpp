#include "gridlock/formats/list/entry.h"

#include <algorithm>

#include "common/error.h"
#include "gridlock/formats/moves.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

using common::concat;

// Some courses write how far each car can drive after the board: "B0 C12".
std::string_view fuelIn(std::string_view rest, std::string_view board) {
  for (std::string_view word = takeToken(rest); !word.empty(); word = takeToken(rest)) {
    const bool hasNumber = word.size() > 1 && std::all_of(word.begin() + 1, word.end(), common::isDigit);
    if (hasNumber && common::isLetter(word[0]) && board.find(word[0]) != std::string_view::npos) return word;
  }
  return {};
}

std::string whyNotSquare(std::string_view word) {
  const auto odd = static_cast<std::size_t>(std::find_if_not(word.begin(), word.end(), isCell) - word.begin());
  if (odd < word.size()) {
    return concat("character ", odd + 1, " of the board is not a Latin letter, a digit or a dot: the rest reads ",
                  common::inQuotes(word.substr(odd)));
  }
  return concat(common::inQuotes(word), " has ", word.size(),
                " cells, but a board on a line is a square, such as 36, and a row of 6 stands alone",
                word.size() <= kMaxSide ? kOtherGrids : "");
}

}  // namespace

void fillFromLine(Entry& entry, FoundBoard found, const ListOptions& options) {
  if (found.hasRival) entry.fault = "expected one board on the line, found more";
  if (options.namesFields()) entry.fault = "this line is not CSV or JSON, so it has no fields";
  entry.board = std::move(found.cells);
  std::string_view before = found.before;
  const bool movesComeFirst = options.hasAnswers && !hasToken(found.after) && takeMove(before).direction != 0;
  entry.answer = movesComeFirst ? found.before : found.after;
}

Puzzle puzzleOf(const Entry& entry, const std::string& target) {
  if (!entry.fault.empty()) throw common::Error(entry.fault);
  const int side = sideOf(entry.board.size());
  if (side == 0) throw common::Error(whyNotSquare(entry.board));
  Puzzle puzzle = parsePuzzle(entry.board, side, target);
  if (const std::string_view fuel = fuelIn(entry.answer, entry.board); !fuel.empty()) {
    puzzle.warnings.push_back(
        {Warning::Kind::kFuel, common::inQuotes(fuel) + " looks like a car's fuel, which is not counted"});
  }
  return puzzle;
}

}  // namespace gridlock
