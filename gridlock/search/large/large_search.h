// Solves a board that is larger than 6x6. Two searches take turns. The exact one (exact.h) rules out more and more
// moves. The beam (beam.h) grows wider, and finds shorter and shorter solutions. It is done when the two meet, or when
// the exact search finds a solution itself.
#pragma once

#include "gridlock/search/finding.h"

namespace gridlock {

// `known` is what the caller has found out already. If cells are counted, each move of the solution may be one cell.
Finding solveLargeBoard(const Board& board, const SolveOptions& options, const Finding& known = {});

}  // namespace gridlock
