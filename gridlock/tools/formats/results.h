// Results, as lines of the notation and as keys of JSON.
#pragma once

#include "gridlock/search/finding.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

// "07".
std::string writeCount(std::size_t count);
// The same for the least cost. It is "--" if there is no solution, and "??" if it is not known.
std::string writeBest(const Finding& found, Metric metric);
// "7", or "null" if there is no solution.
std::string writeJsonCost(const Finding& found, Metric metric);
// " B+3 A+4".
std::string writeMoves(const Puzzle& puzzle, const Solution& solution);
void appendMoves(std::string& text, const Puzzle& puzzle, const Solution& solution);
// ["B+3", "A+4"].
std::string writeJsonMoves(const Puzzle& puzzle, const Solution& solution);

// "02 BOARD B+3 A+4" and a line end. A count that is not proved is written "02?".
std::string writeResult(const Puzzle& puzzle, const Finding& found, Metric metric = Metric::kMoves);
// The same as the keys board, best and moves of an object. If it is not proved, atLeast stands in place of best.
std::string writeJsonKeys(const Puzzle& puzzle, const Finding& found, Metric metric = Metric::kMoves);
// "02 BOARD 14" and a line end: the moves, and the reachable states.
std::string writeCounted(const std::string& moves, const std::string& cells, std::size_t reachable);

// "26 moves; not proved the shortest: at least 22 are needed".
std::string describeUnproved(std::size_t cost, std::size_t atLeast, Metric metric);

}  // namespace gridlock
