#include "gridlock/tools/formats/target.h"

#include <algorithm>

#include "common/error.h"

namespace gridlock {
namespace {

using common::Error;
using Names = std::vector<std::string>;

bool contains(const Names& names, const std::string& name) { return std::count(names.begin(), names.end(), name) > 0; }

// Appends each wanted name that is allowed, and is not yet in `names`.
void addAllowed(Names& names, const Names& wanted, const Names& allowed) {
  for (const std::string& name : wanted) {
    if (contains(allowed, name) && !contains(names, name)) names.push_back(name);
  }
}

// The horizontal blocks, or those of one row, from the last to the first.
Names horizontalBlocks(const Puzzle& puzzle, std::optional<int> row = std::nullopt) {
  Names names;
  for (std::size_t i = puzzle.names.size(); i-- > 0;) {
    const Block& block = puzzle.board.blocks[i];
    if (!block.vertical && block.lane == row.value_or(block.lane)) names.push_back(puzzle.names[i]);
  }
  return names;
}

// The likeliest comes first. The exit is taken to be in the middle row, unless a mark shows it.
Names likelyTargets(const Puzzle& puzzle, std::optional<int> markedRow) {
  const Board& board = puzzle.board;
  const int exitRow = markedRow.value_or((board.rows - 1) / 2);
  const Names inExitRow = horizontalBlocks(puzzle, exitRow);
  if (contains(inExitRow, "X")) return {"X"};
  Names likely;
  if (contains(inExitRow, "A")) {
    addAllowed(likely, {"A", "R", "r"}, inExitRow);
    if (!markedRow && puzzle.blockNamed("X")) addAllowed(likely, {"X"}, horizontalBlocks(puzzle));
    return likely;
  }
  const Names horizontal = markedRow ? inExitRow : horizontalBlocks(puzzle);
  if (markedRow || (board.rows == kSide && board.columns == kSide)) likely = inExitRow;
  addAllowed(likely, {"X", "A"}, horizontal);
  if (!likely.empty()) {
    addAllowed(likely, {"R", "r"}, horizontal);
    addAllowed(likely, inExitRow, horizontal);
  }
  // An x is a wall, but x is also a usual name for the target.
  const std::optional<Block> x = blockShapedBy('x', puzzle.text, board.columns);
  const bool hasNoOtherTarget = likely.empty() && !puzzle.blockNamed("A") && !puzzle.blockNamed("X");
  if (x && !x->vertical && (x->lane == exitRow || hasNoOtherTarget)) addAllowed(likely, {"x"}, {"x"});
  return likely;
}

// `convert` writes boards in these letters, with the target A in any row.
bool isInCensusLetters(Puzzle puzzle) {
  chooseTarget(puzzle, "A");
  return inCensusLetters(puzzle.board).text == puzzle.text;
}

std::string onlyLikelyTarget(const Puzzle& puzzle, const TargetClues& clues) {
  const Names likely = likelyTargets(puzzle, clues.exitRow);
  if (likely.empty() && clues.exitRow)
    throw Error(
        concat("the board has no target: no block lies along row ", *clues.exitRow + 1, ", which has the exit"));
  if (likely.empty())
    throw Error("the board has no target: that is a horizontal block named X or A, or the one that --target names");
  if (likely.size() == 1) return likely.front();
  if (clues.lastMoved) return contains(likely, *clues.lastMoved) ? *clues.lastMoved : likely.front();
  if (likely.front() == "A" && isInCensusLetters(puzzle)) return "A";
  throw Error(concat("the target may be ", likely[0], " or ", likely[1], "; --target NAME says which"));
}

// Where o marks the empty cells, x marks the walls. Elsewhere x may be one more block with a small letter.
void refuseDoubtfulWalls(const Puzzle& puzzle) {
  const std::string& cells = puzzle.text;
  if (!puzzle.board.hasWalls() || cells.find('#') != std::string::npos || !hasSmallNames(cells)) return;
  if (std::none_of(cells.begin(), cells.end(), isEmptyMark) || !blockShapedBy('x', cells, puzzle.board.columns)) return;
  throw Error("x may be walls or a block; write walls as #, or rename the block, or give --target x");
}

}  // namespace

void chooseTarget(Puzzle& puzzle, const std::string& name, bool mayBeVertical) {
  const std::optional<std::size_t> index = puzzle.blockNamed(name);
  if (!index) throw Error(concat("the board has no target: there is no block ", common::inQuotes(name)));
  if (puzzle.board.blocks[*index].vertical && !mayBeVertical)
    throw Error(concat("the target ", name, " leaves to the right, so it must be horizontal"));
  std::swap(puzzle.board.blocks[kTarget], puzzle.board.blocks[*index]);
  std::swap(puzzle.names[kTarget], puzzle.names[*index]);
}

Puzzle parsePuzzle(std::string_view cells, int columns, const TargetClues& clues) {
  Puzzle puzzle = parseCells(cells, columns, clues.name);
  const std::string name = clues.name.empty() ? onlyLikelyTarget(puzzle, clues) : clues.name;
  if (name == "x") puzzle = parseCells(cells, columns, name);
  if (!clues.lastMoved) refuseDoubtfulWalls(puzzle);
  chooseTarget(puzzle, name);
  const int row = puzzle.board.blocks[kTarget].lane;
  if (row != clues.exitRow.value_or(row))
    throw Error(
        concat("the exit is marked in row ", *clues.exitRow + 1, ", but the target ", name, " is in row ", row + 1));
  return puzzle;
}

Board parseBoard(std::string_view cells) { return parsePuzzle(cells, kSide).board; }

}  // namespace gridlock
