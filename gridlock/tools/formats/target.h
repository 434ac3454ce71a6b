// Which block of a board in the notation is the target. docs/boards.md has the rule.
// An Error has the cause alone: the caller knows the place.
#pragma once

#include "gridlock/tools/formats/notation.h"

namespace gridlock {

// What is known about the target besides the cells.
struct TargetClues {
  std::string name = {};            // from --target
  std::optional<int> exitRow = {};  // the row that a mark such as > points out
  // Set for a line that `batch` wrote, which was solved once and must read the same again: the block of its last
  // move, or empty if it has no moves.
  std::optional<std::string> lastMoved = {};
};

// The blocks and the walls, with the target first.
Puzzle parsePuzzle(std::string_view cells, int columns, const TargetClues& clues = {});
Board parseBoard(std::string_view cells);

// Puts the block of that name first.
void chooseTarget(Puzzle& puzzle, const std::string& name, bool mayBeVertical = false);

}  // namespace gridlock
