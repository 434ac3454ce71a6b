#include "tests/hunt/distances.h"

namespace hunt {
namespace {

using gridlock::Block;
using gridlock::Cell;

void listMoves(const Board& board, std::vector<Move>& moves) {
  moves.clear();
  Board taken{{}, board.rows, board.columns, true, board.walls};
  for (const Block& block : board.blocks) {
    for (int along = block.position; along < block.end(); ++along) taken.toggleWall(block.cellAt(along));
  }
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    const auto isFree = [&](int along) {
      return along >= 0 && along < board.laneLength(block) && !taken.isWall(block.cellAt(along));
    };
    for (int cells = 1; isFree(block.position - cells); ++cells) moves.push_back({i, -cells});
    for (int cells = 1; isFree(block.end() - 1 + cells); ++cells) moves.push_back({i, cells});
  }
}

}  // namespace

Key keyOf(const Board& board) {
  Key key = 0;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) key |= static_cast<Key>(board.blocks[i].position) << 4 * i;
  return key;
}

void place(Board& board, Key key) {
  for (std::size_t i = 0; i < board.blocks.size(); ++i) board.blocks[i].position = static_cast<int>(key >> 4 * i & 15);
}

std::optional<Distances> Distances::from(Board board, std::size_t maxPositions, Key leastKey) {
  Distances all;
  all.keys_.push_back(keyOf(board));
  std::unordered_map<Key, std::size_t> numbers{{keyOf(board), 0}};
  std::vector<std::size_t> solved;
  std::vector<Move> moves;
  for (std::size_t position = 0; position < all.size(); ++position) {
    place(board, all.keys_[position]);
    if (board.isSolved()) solved.push_back(position);
    all.firstLinks_.push_back(all.links_.size());
    listMoves(board, moves);
    for (const Move move : moves) {
      const Key key = all.keys_[position] + (static_cast<Key>(move.shift) << 4 * move.block);
      if (key < leastKey || all.size() > maxPositions) return std::nullopt;
      const auto [entry, isNew] = numbers.try_emplace(key, all.size());
      if (isNew) all.keys_.push_back(key);
      all.links_.push_back({move, entry->second});
    }
  }
  all.firstLinks_.push_back(all.links_.size());
  all.byMoves_ = all.measure(solved, Metric::kMoves);
  all.byCells_ = all.measure(solved, Metric::kCells);
  return all;
}

// A move can be taken back, so the search may start from the solved positions.
std::vector<int> Distances::measure(std::vector<std::size_t> queue, Metric metric) const {
  std::vector<int> distances(size(), kNoSolution);
  for (const std::size_t solved : queue) distances[solved] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::size_t position = queue[head];
    for (std::size_t i = firstLinks_[position]; i < firstLinks_[position + 1]; ++i) {
      const Link& link = links_[i];
      if (costOf(link.move, metric) > 1 || distances[link.to] != kNoSolution) continue;
      distances[link.to] = distances[position] + 1;
      queue.push_back(link.to);
    }
  }
  return distances;
}

std::vector<Distances::Link> Distances::bestLinks(std::size_t position, Metric metric) const {
  std::vector<Link> best;
  for (std::size_t i = firstLinks_[position]; i < firstLinks_[position + 1]; ++i) {
    const Link& link = links_[i];
    if (costOf(link.move, metric) == 1 && at(link.to, metric) == at(position, metric) - 1) best.push_back(link);
  }
  return best;
}

}  // namespace hunt
