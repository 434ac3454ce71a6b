// Solves any board: by the fast search if it fits, and else by A*.
#pragma once

#include "gridlock/search/astar/astar.h"
#include "gridlock/search/bfs/fast_search.h"

namespace gridlock {

inline std::optional<Solution> solveBoard(const Board& board, const SolveOptions& options, FastSearch& search) {
  const bool isFast = fitsFastSearch(board) && options.metric == Metric::kMoves;
  return isFast ? search.solve(board) : solveWithAStar(board, options);
}

}  // namespace gridlock
