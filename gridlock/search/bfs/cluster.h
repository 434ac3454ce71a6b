// The positions that reach one another, each with its distance: the least moves that bring the target to the edge.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridlock/search/bfs/fast_search.h"

namespace gridlock {

// Among equally hard positions, puzzle databases take the one for which this is least.
inline std::pair<CellMask, CellMask> rankOf(const Board& board) {
  std::pair<CellMask, CellMask> cells;
  for (const Block& block : board.blocks) (block.vertical ? cells.second : cells.first) |= cellsOf(block);
  return cells;
}

class Cluster {
 public:
  // `states` are in order of distance, and `starts` has the index at which each distance begins, and then their count.
  Cluster(Board board, const SlotTable& table, std::vector<Slots> states, std::vector<std::size_t> starts)
      : board_(std::move(board)), table_(table), states_(std::move(states)), starts_(std::move(starts)) {}

  std::size_t size() const { return states_.size(); }
  int greatestDistance() const { return static_cast<int>(starts_.size()) - 2; }

  // In no particular order.
  std::vector<Board> positionsAt(int distance) const {
    const auto layer = static_cast<std::size_t>(distance);
    std::vector<Board> positions(starts_.at(layer + 1) - starts_[layer], board_);
    for (std::size_t i = 0; i < positions.size(); ++i) table_.arrange(positions[i], states_[starts_[layer] + i]);
    return positions;
  }

  Board hardest() const {
    const std::vector<Board> positions = positionsAt(greatestDistance());
    return *std::min_element(positions.begin(), positions.end(),
                             [](const Board& a, const Board& b) { return rankOf(a) < rankOf(b); });
  }

 private:
  Board board_;
  SlotTable table_;
  std::vector<Slots> states_;
  std::vector<std::size_t> starts_;
};

// Keeps the states that have the slot. It writes them all and counts some, since the processor could not predict which.
inline void selectStates(const SearchResult& result, Slots slot, std::vector<Slots>& chosen) {
  chosen.resize(slot == 0 ? 0 : result.count);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[kept] = result.states[i];
    kept += (result.states[i] & slot) != 0 ? 1U : 0U;
  }
  chosen.resize(kept);
}

// Nothing if there is no solution, or if there are too many positions.
inline std::optional<Cluster> clusterOf(FastSearch& search, const Board& board, std::size_t maxPositions = SIZE_MAX) {
  SlotTable table;
  table.build(board);
  const SearchResult& reachable = search.explore(table, {kAllSlots, 0, maxPositions});
  if (reachable.count > maxPositions) return std::nullopt;
  std::vector<Slots> atEdge;
  selectStates(reachable, table.exit(), atEdge);
  if (atEdge.empty()) return std::nullopt;
  const SearchResult& result = search.exploreFromEdge(table, atEdge);
  return Cluster(board, table, {result.states.data(), result.states.data() + result.count}, result.layerStarts);
}

}  // namespace gridlock
