#include "gridlock/tools/making/level_set.h"

#include "gridlock/search/bfs/cluster.h"
#include "gridlock/tools/formats/notation.h"

namespace gridlock {
namespace {

// What no move changes: each block's lane and length. Only boards that have the same can be of one cluster.
std::string lanesOf(const Board& board) {
  std::string lanes;
  for (const Block& block : inCensusLetters(board).board.blocks) {
    lanes += common::concat(block.vertical ? 'V' : 'H', block.lane, block.length);
  }
  return lanes;
}

}  // namespace

void LevelSet::exclude(const Board& board) {
  excluded_.emplace(lanesOf(board), board);
  blocksOfEach_.push_back(blocksOf(board));
}

void LevelSet::offer(const Level& level) {
  const auto count = wanted_.find(static_cast<int>(level.solution.size()));
  if (count == wanted_.end() || clusters_.count(level.cluster) > 0) return;
  if (!differsFromAll(level.puzzle.board) || isInExcludedCluster(level)) return;
  levels_.emplace(level.solution.size(), level);
  clusters_.insert(level.cluster);
  blocksOfEach_.push_back(blocksOf(level.puzzle.board));
  --count->second;
  if (count->second == 0) wanted_.erase(count);
}

LevelSet::Blocks LevelSet::blocksOf(const Board& board) {
  Blocks blocks;
  for (const Block& block : board.blocks) {
    const std::size_t shape = 2 * static_cast<std::size_t>(block.length - 2) + (block.vertical ? 1 : 0);
    blocks.set(shape * kCellCount + bitIndexOf(block.cellAt(block.position)));
  }
  return blocks;
}

bool LevelSet::differsFromAll(const Board& board) const {
  const auto hasEnoughOfItsOwn = [&](const Blocks& one, const Blocks& other) {
    return (one & ~other).count() >= std::min(distinct_, one.count() / 2);
  };
  const Blocks blocks = blocksOf(board);
  const auto differs = [&](const Blocks& other) {
    return hasEnoughOfItsOwn(blocks, other) && hasEnoughOfItsOwn(other, blocks);
  };
  return distinct_ == 0 || std::all_of(blocksOfEach_.begin(), blocksOfEach_.end(), differs);
}

bool LevelSet::isInExcludedCluster(const Level& level) {
  const auto [first, end] = excluded_.equal_range(lanesOf(level.puzzle.board));
  for (auto each = first; each != end; ++each) {
    const std::optional<Cluster> cluster = clusterOf(search_, each->second, level.states);
    if (cluster && inCensusLetters(cluster->hardest()).text == level.cluster) return true;
  }
  return false;
}

}  // namespace gridlock
