// The exact search for what the fast search cannot do: larger boards, and solutions of the fewest cells.
// It is A*: positions are taken in order of their cost so far plus a lower bound on the rest.
#pragma once

#include <functional>
#include <optional>

#include "gridlock/game/board.h"

namespace gridlock {

struct SolveOptions {
  Metric metric = Metric::kMoves;
  std::uint64_t maxBytes = std::uint64_t{2048} << 20;
  std::function<void(int ruledOut, std::uint64_t bytes)> onProgress = {};  // called often
};

// Thrown at the limit. No solution costs this much or less.
struct SearchTooLarge {
  int ruledOut = 0;
};

std::optional<Solution> solveWithAStar(const Board& board, const SolveOptions& options);

}  // namespace gridlock
