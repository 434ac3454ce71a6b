// Breadth-first search over packed states, one layer of equal distance at a time.
// Time and memory are linear in the states visited. A Search keeps its memory for the next puzzle.
#pragma once

#include <optional>

#include "gridlock/solver/bfs.h"
#include "gridlock/solver/cluster.h"
#ifdef WITH_AVX2_SEARCH
#include "gridlock/solver/avx2.h"
#endif

namespace gridlock {

class Search {
 public:
  // A shortest solution, or nothing if there is none of at most `mostMoves` before the last.
  std::optional<Solution> solve(const Board& board, std::size_t mostMoves = SIZE_MAX);

  // How many positions can be reached from this one, itself included, while the target stays on the board.
  // The count stops soon after it passes `mostPositions`.
  std::size_t countReachable(const Board& board, std::size_t mostPositions = SIZE_MAX);

  // Nothing if there is no solution, or if there are too many positions.
  std::optional<Cluster> clusterOf(const Board& board, std::size_t mostPositions = SIZE_MAX);

  // Searches outwards from the table's start. The result lasts until the next search.
  const SearchResult& explore(const SlotTable& table, const SearchOptions& options);
  // Every state of a cluster by its distance from `atEdge`, which are all those with the target in one slot.
  const SearchResult& exploreFromEdge(const SlotTable& table, const std::vector<Slots>& atEdge);

  // The work done by the last search.
  std::size_t statesVisited() const { return bfs_.result().count; }

 private:
  const SearchResult& run(const SlotTable& table, const Slots* starts, std::size_t count, const SearchOptions& options);

  SlotTable table_;
  Bfs bfs_;
#ifdef WITH_AVX2_SEARCH
  bool usesAvx2_ = usesAvx2();
#endif
};

// Keeps the states that have the slot.
void selectStates(const SearchResult& result, Slots slot, std::vector<Slots>& chosen);

}  // namespace gridlock
