// Breadth-first search over packed states, one layer of equal distance at a time.
// Time and memory are linear in the states visited. A Search keeps its memory for the next puzzle.
#pragma once

#include <memory>

#include "gridlock/solver/cluster.h"
#include "gridlock/solver/state_set.h"
#include "gridlock/solver/trail.h"
#ifdef WITH_VECTOR_SEARCH
#include "gridlock/solver/vector_search.h"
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

  // Searches outwards from the starts. The trail lasts until the next search.
  const Trail& explore(const SlotTable& table, const std::vector<Slots>& starts, const Errand& errand);
  // Every state of a cluster by its distance from `atEdge`, which are all those with the target in one slot.
  const Trail& exploreFromEdge(const SlotTable& table, const std::vector<Slots>& atEdge);

  // The work done by the last search.
  std::size_t statesVisited() const { return trail_.solved ? *trail_.solved + 1 : trail_.count; }

 private:
  void spread(const SlotTable& table, const Errand& errand);
  void findNewStates(const SlotTable& table);
  void buildNextLayer(const SlotTable& table, const Errand& errand);
  void makeRoom();

  SlotTable table_;
  Trail trail_;
  std::vector<std::uint32_t> arrivals_;  // for each state of the newest layer, its parent's node * 64 + the new slot
  StateSet seen_;
  std::size_t countWhenFull_ = 0;
  std::vector<Node> layer_;
  std::vector<Node> nextLayer_;
  std::size_t layerSize_ = 0;
#ifdef WITH_VECTOR_SEARCH
  std::unique_ptr<VectorSearch> twin_ = VectorSearch::ifUsable();
#endif
};

}  // namespace gridlock
