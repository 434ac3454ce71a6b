#include "gridlock/tools/formats/resemblance.h"

#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/formats/grid.h"
#include "gridlock/tools/formats/rows.h"

namespace gridlock {
namespace {

using common::firstLineOf;

// Names of one length, such as 01.in and 02.in, also stand like the rows of a grid. But they have no empty cells side
// by side, and no target such as AA.
bool resemblesGrid(std::string_view text) {
  if (!startsWithGrid(text) || GridRow(firstLineOf(text)).cells.size() < kMinSide) return false;
  const auto isPair = [](char first, char second) {
    return first == second && (isEmptyMark(first) || (first >= 'A' && first <= 'Z'));
  };
  while (!text.empty()) {
    const std::string cells = GridRow(common::takeLine(text)).cells;
    if (common::hasPart(cells, "ooo") || std::adjacent_find(cells.begin(), cells.end(), isPair) != cells.end())
      return true;
  }
  return false;
}

// As in "1" above "G 3 1 2".
bool hasCountAboveWords(std::string_view text) {
  std::string_view count = common::takeLine(text);
  std::string_view block = common::takeLine(text);
  int words = 0;
  while (!common::takeWord(block).empty()) ++words;
  return common::parseNumber(common::takeWord(count)) && !hasToken(count) && words >= 3;
}

}  // namespace

bool resemblesBoard(std::string_view text) {
  const std::vector<FoundBoard> boards = findBoards(text);
  if (hasCountAboveWords(text) || (!boards.empty() && isValidBoard(boards[0].cells))) return true;
  for (; !text.empty(); common::takeLine(text)) {
    if (beginsAsStatement(firstLineOf(text)) || startsWithBoardLine(text)) return true;
    if (carsSeparatorOf(text) || resemblesGrid(text)) return true;
  }
  return false;
}

}  // namespace gridlock
