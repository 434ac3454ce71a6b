#include "gridlock/search/solve.h"

#include "gridlock/game/tidy.h"
#include "gridlock/search/large/large_search.h"

namespace gridlock {
namespace {

Finding solveSmallByCells(const Board& board, const SolveOptions& options, FastSearch& search,
                          const Finding& known) try {
  constexpr std::uint64_t kBytesPerState = 24;  // its word, its parent, and its share of the hash table
  const std::uint64_t maxStates = std::min<std::uint64_t>(options.maxBytes / kBytesPerState, SIZE_MAX);
  return {search.solveByCells(board, static_cast<std::size_t>(maxStates))};
} catch (const TooManyStates& stop) {
  return {known.solution, stop.ruledOut + 1, Limit::kMemory};
}

}  // namespace

Finding solveBoard(const Board& board, const SolveOptions& options, FastSearch& search, const Finding& known) try {
  const bool isSmall = fitsFastSearch(board);
  if (isSmall && options.metric == Metric::kMoves) return {search.solve(board)};
  Finding found = isSmall ? solveSmallByCells(board, options, search, known) : solveLargeBoard(board, options, known);
  if (found.solution) found.solution = joined(board, *found.solution);
  return found;
} catch (const std::bad_alloc&) {
  return {known.solution, 1, Limit::kSystemMemory};
}

}  // namespace gridlock
