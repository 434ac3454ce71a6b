// Solves any board: by the fast search if it fits, and else by the large one.
#pragma once

#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/search/finding.h"

namespace gridlock {

// `known` is what the caller has found out already: a solution, or a cost that is needed.
Finding solveBoard(const Board& board, const SolveOptions& options, FastSearch& search, const Finding& known = {});

}  // namespace gridlock
