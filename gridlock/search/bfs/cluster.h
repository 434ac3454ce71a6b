// The positions that reach one another, each with its distance: the least moves that bring the target to the edge.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridlock/search/bfs/slots.h"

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

}  // namespace gridlock
