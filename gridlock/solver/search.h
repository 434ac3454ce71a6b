// Breadth-first search over packed states, one layer of equal distance at a time.
// Time and memory are linear in the states visited. A Search keeps its memory for the next puzzle.
#pragma once

#include <optional>
#include <vector>

#include "gridlock/solver/cluster.h"
#include "gridlock/solver/state_set.h"

namespace gridlock {

class Search {
 public:
  // A shortest solution, or nothing if there is none.
  std::optional<Solution> solve(const Board& board);

  // How many positions can be reached from this one, itself included, while the target stays on the board.
  // The count stops soon after it passes `mostPositions`.
  std::size_t countReachable(const Board& board, std::size_t mostPositions = SIZE_MAX);

  // Nothing if there is no solution, or if there are too many positions.
  std::optional<Cluster> clusterOf(const Board& board, std::size_t mostPositions = SIZE_MAX);

  // The work done by the last search.
  std::size_t statesVisited() const { return count_; }

 private:
  // A state that waits to be expanded. Only two layers of these exist at a time.
  struct alignas(64) Node {
    Slots state;
    Obstacles obstacles;
    Slots reach;
    Slots moves;    // the destinations to try
    Slots fertile;  // those that led to a new state
    std::uint32_t index;
  };

  std::optional<std::uint32_t> run(const std::vector<Slots>& starts, Slots destinations, Slots goal,
                                   std::size_t mostStates = SIZE_MAX);
  void findNewStates();
  std::optional<std::uint32_t> buildNextLayer(Slots destinations, Slots goal);
  void makeRoom();

  SlotTable table_;
  std::vector<Slots> states_;           // every state, in the order found
  std::vector<std::uint32_t> parents_;  // for each state, the one that it was found from
  std::vector<std::uint32_t>
      arrivals_;  // for each state of the newest layer, its parent's node * 64 + the slot moved to
  std::size_t count_ = 0;
  std::vector<std::size_t> layerStarts_;
  StateSet seen_;
  std::size_t countWhenFull_ = 0;
  std::vector<Node> layer_;
  std::vector<Node> nextLayer_;
  std::size_t layerSize_ = 0;
};

}  // namespace gridlock
