// The judge's own answer.
#pragma once

#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

inline Solution solveOrThrow(const Board& board, const std::string& file) {
  if (std::optional<Solution> solution = FastSearch().solve(board)) return *solution;
  throw noSolutionError(file);
}

}  // namespace gridlock
