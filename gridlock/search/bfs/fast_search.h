// What the breadth-first search can tell about a board of up to 6x6. It keeps its memory for the next board.
#pragma once

#include <optional>

#include "gridlock/search/bfs/bfs.h"

namespace gridlock {

// In avx2.cpp. False if the processor has no AVX2 or BMI, or if the environment has GRIDLOCK_SEARCH=portable.
bool usesAvx2();
void runWithAvx2(Bfs& bfs, const SlotTable& table, const Slots* starts, std::size_t count,
                 const SearchOptions& options);

struct TooManyStates {
  std::size_t ruledOut;  // no solution costs this much or less
};

class FastSearch {
 public:
  // A shortest solution, or nothing if there is none of at most `maxMoves`, which is 1 or more.
  std::optional<Solution> solve(const Board& board, std::size_t maxMoves = SIZE_MAX);

  // The same by cells, with a move for each. Soon after it has visited `maxStates`, it throws TooManyStates.
  std::optional<Solution> solveByCells(const Board& board, std::size_t maxStates = SIZE_MAX);

  // How many positions can be reached from this one, itself included, while the target stays on the board.
  // The count stops soon after it passes `maxPositions`.
  std::size_t countReachable(const Board& board, std::size_t maxPositions = SIZE_MAX);

  // Searches outwards from the table's start. The result lasts until the next search.
  const SearchResult& explore(const SlotTable& table, const SearchOptions& options);
  // Every state of a cluster by its distance from `atEdge`, which are all those with the target in one slot.
  const SearchResult& exploreFromEdge(const SlotTable& table, const std::vector<Slots>& atEdge,
                                      Metric metric = Metric::kMoves);

  std::size_t statesVisited() const { return bfs_.result().count; }  // by the last search

 private:
  const SearchResult& run(const SlotTable& table, const Slots* starts, std::size_t count, const SearchOptions& options);
  const SearchResult& seekGoal(const SearchOptions& options);
  std::optional<Solution> solveFromTable(const Board& board, const SearchOptions& options);

  SlotTable table_;
  Bfs bfs_;
#ifdef WITH_AVX2_SEARCH
  bool usesAvx2_ = usesAvx2();
#endif
};

}  // namespace gridlock
