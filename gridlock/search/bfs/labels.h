// Every position of a cluster, with its distance and its best moves.
#pragma once

#include <functional>

#include "gridlock/search/bfs/fast_search.h"

namespace gridlock {

struct Label {
  Board board;
  std::optional<std::size_t> distance = {};  // nothing if there is no solution
  std::vector<Move> bestMoves = {};          // each begins a shortest solution
};

// For a board of up to 6x6. Nearer positions come first. Equals are sorted by the position of the last block, then by
// that of the one before it, and so on, so the order does not depend on the search.
void forEachLabel(const Board& board, Metric metric, FastSearch& search, const std::function<void(const Label&)>& use);

}  // namespace gridlock
