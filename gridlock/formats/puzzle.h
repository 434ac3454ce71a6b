// A board as a user wrote it.
#pragma once

#include <algorithm>
#include <string>

#include "gridlock/game/board.h"

namespace gridlock {

struct Puzzle {
  Board board;
  std::vector<std::string> names = {};  // of the blocks
  std::string text = {};                // its cells, as they were given

  std::optional<std::size_t> blockNamed(const std::string& name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
  }

  // False for a list of blocks: the statement's format, or a table of cars.
  bool hasCells() const { return !text.empty(); }
};

}  // namespace gridlock
