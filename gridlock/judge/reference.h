// The judge's own answer.
#pragma once

#include "gridlock/formats/statement.h"
#include "gridlock/solver/search.h"

namespace gridlock {

inline Solution solveOrRefuse(const Board& board, const std::string& file) {
  if (std::optional<Solution> solution = Search().solve(board)) return *solution;
  throw noSolutionError(file);
}

}  // namespace gridlock
