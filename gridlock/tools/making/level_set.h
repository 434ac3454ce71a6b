// The levels that have been taken, and the rules by which one more is.
#pragma once

#include <bitset>
#include <set>

#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/tools/making/levels.h"

namespace gridlock {

class LevelSet {
 public:
  // Of any two levels, each must have `distinct` blocks that the other lacks, or half of its blocks if that is fewer.
  LevelSet(LevelCounts wanted, std::size_t distinct) : wanted_(std::move(wanted)), distinct_(distinct) {}

  // No level may be of this 6x6 board's cluster, and each must differ from it as from a level.
  void exclude(const Board& board);
  // Takes the level if it is wanted, is of a new cluster, and differs enough.
  void offer(const Level& level);

  const LevelCounts& wanted() const { return wanted_; }                        // still
  const std::multimap<std::size_t, Level>& levels() const { return levels_; }  // by moves

 private:
  // A bit for each direction, first cell and length of a block.
  using Blocks = std::bitset<2 * kCellCount*(kSide - 1)>;

  static Blocks blocksOf(const Board& board);
  bool differsFromAll(const Board& board) const;
  bool isInExcludedCluster(const Level& level);

  LevelCounts wanted_;
  std::size_t distinct_;
  std::multimap<std::size_t, Level> levels_;
  std::set<std::string> clusters_;
  std::vector<Blocks> blocksOfEach_;            // level and excluded board
  std::multimap<std::string, Board> excluded_;  // by their lanes
  FastSearch search_;
};

}  // namespace gridlock
