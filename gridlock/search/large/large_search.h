// Solves a board that is larger than 6x6. Six searches take turns: three kinds (searches.h), each both ways round.
// It is done when a proof rules out all that is shorter than the best solution, or when the states run out.
#pragma once

#include "gridlock/search/finding.h"

namespace gridlock {

// `known` is what the caller has found out already.
Finding solveLargeBoard(const Board& board, const SolveOptions& options, const Finding& known = {});

}  // namespace gridlock
