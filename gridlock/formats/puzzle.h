// A board as a user wrote it.
#pragma once

#include <string>

#include "gridlock/game/board.h"

namespace gridlock {

// A reading that is possible but doubtful. Each kind is said once.
struct Warning {
  enum class Kind { kWhichTarget, kWalls, kEmptyCells, kFuel, kSize, kComment };
  Kind kind;
  std::string message;
};

struct Puzzle {
  Board board;
  std::vector<std::string> names = {};  // of the blocks
  std::string text = {};                // its cells, as they were given
  std::vector<Warning> warnings = {};

  // False for a list of blocks: the statement's format, or a table of cars.
  bool hasCells() const { return !text.empty(); }
};

}  // namespace gridlock
