// The statement's guarantees, which are narrower than what the solver takes.
#pragma once

#include <algorithm>

#include "gridlock/game/board.h"

namespace gridlock {

// The guarantee that one more block would break, or nullptr.
inline const char* guaranteeBrokenBy(const Block& block, const std::vector<Block>& earlier) {
  if (earlier.empty()) return block.length == 2 ? nullptr : "the target must have length 2";
  if (block.isAlongExitRow()) return "the target must be the only horizontal block in row 3";
  const auto alike = std::count_if(earlier.begin(), earlier.end(), [&](const Block& other) {
    return other.sharesLaneWith(block) && other.length == block.length;
  });
  if (block.length == 3) return alike < 1 ? nullptr : "a row or column must not hold, along it, two blocks of length 3";
  return alike < 2 ? nullptr : "a row or column must not hold, along it, three blocks of length 2";
}

}  // namespace gridlock
