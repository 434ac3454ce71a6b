// The true distance of every position that a small board can reach, by a plain search that cuts nothing.
#pragma once

#include <unordered_map>

#include "gridlock/game/board.h"

namespace hunt {

using gridlock::Board;
using gridlock::Metric;
using gridlock::Move;

// Four bits for the position of each block.
using Key = std::uint64_t;
constexpr std::size_t kMaxBlocks = 16;
constexpr int kNoSolution = -1;

Key keyOf(const Board& board);
void place(Board& board, Key key);

class Distances {
 public:
  struct Link {
    Move move;
    std::size_t to;
  };

  // Nothing if there are more positions than that, or if one has a key below `leastKey`. The board's own is number 0.
  static std::optional<Distances> from(Board board, std::size_t maxPositions, Key leastKey = 0);

  std::size_t size() const { return keys_.size(); }
  Key keyAt(std::size_t position) const { return keys_[position]; }
  int at(std::size_t position, Metric metric) const {
    return metric == Metric::kMoves ? byMoves_[position] : byCells_[position];
  }
  // The moves that begin a shortest solution. If cells are counted, a move is one cell.
  std::vector<Link> bestLinks(std::size_t position, Metric metric) const;

 private:
  std::vector<int> measure(std::vector<std::size_t> queue, Metric metric) const;

  std::vector<Key> keys_;
  std::vector<Link> links_;
  std::vector<std::size_t> firstLinks_;  // for each position, and then the end
  std::vector<int> byMoves_;
  std::vector<int> byCells_;
};

}  // namespace hunt
