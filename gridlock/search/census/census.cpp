#include "gridlock/search/census/census.h"

#include <utility>
#include "gridlock/search/bfs/cluster.h"

namespace gridlock {
namespace {

void mirror(Board& board) {
  for (Block& block : board.blocks) {
    if (block.vertical) {
      block.lane = kSide - 1 - block.lane;
    } else {
      block.position = kSide - block.end();
    }
  }
}

}  // namespace

// A part takes every Nth number of the columns. Where it starts depends on the rows, so that it is a fair sample.
unsigned Part::firstColumnPatterns(unsigned rowPatterns) const {
  std::uint64_t hash = (rowPatterns + std::uint64_t{1}) * common::kGoldenRatio;
  hash = (hash ^ hash >> 32) * common::kGoldenRatio;
  return static_cast<unsigned>(((hash >> 32) + index) % count);
}

void Counts::add(const Counts& other) {
  positions += other.positions;
  clusters += other.clusters;
  puzzles += other.puzzles;
}

void CensusTotals::add(const CensusTotals& other) {
  byMoves.resize(std::max(byMoves.size(), other.byMoves.size()));
  for (std::size_t moves = 0; moves < other.byMoves.size(); ++moves) byMoves[moves].add(other.byMoves[moves]);
  unsolvable.add(other.unsolvable);
  largestCluster = std::max(largestCluster, other.largestCluster);
}

// Lane contents and their mirror image have the same clusters, so only the one with the smaller number is searched.
std::vector<MinimalPuzzle> Census::take(unsigned rowPatterns, Part part) {
  if (mirroredRows(rowPatterns) < rowPatterns) return {};
  const bool rowsAreSymmetric = mirroredRows(rowPatterns) == rowPatterns;
  const SeedFinder finder(rowPatterns);
  for (unsigned patterns = part.firstColumnPatterns(rowPatterns); patterns < kColumnPatterns; patterns += part.count) {
    const unsigned image = rowsAreSymmetric ? mirroredColumns(patterns) : kColumnPatterns;
    if (patterns <= image && finder.find(patterns, contents_)) searchContents(patterns != image);
  }
  return std::exchange(found_, {});
}

void Census::searchContents(bool withMirror) {
  Board& board = contents_.board;
  while (!contents_.seeds.empty()) {
    for (std::size_t i = 0; i < board.blocks.size(); ++i) board.blocks[i].position = contents_.seeds.back()[i];
    contents_.seeds.pop_back();
    table_.build(board);
    const SearchResult& cluster = search_.explore(table_, {});
    const std::size_t size = cluster.count;
    totals_.largestCluster = std::max(totals_.largestCluster, size);
    removeVisitedSeeds(cluster);
    selectStates(cluster, table_.exit(), atRight_);
    selectStates(cluster, withMirror ? table_.slotOf(kTarget, 0) : 0, atLeft_);
    countCluster(size, atRight_, false);
    if (withMirror) countCluster(size, atLeft_, true);
  }
}

// Removes the seeds that belong to this cluster, so that it is counted once.
void Census::removeVisitedSeeds(const SearchResult& cluster) {
  const auto hashOf = [](Slots state) { return static_cast<std::size_t>(state * common::kGoldenRatio >> 54); };
  std::vector<Positions>& seeds = contents_.seeds;
  std::array<bool, 1024> mayBeSeed{};
  std::size_t possible = 0;
  seedStates_.clear();
  for (const Positions& seed : seeds) {
    Slots state = 0;
    for (std::size_t i = 0; i < contents_.board.blocks.size() && state != kAllSlots; ++i) {
      const Slots slot = table_.slotOf(i, seed[i]);
      state |= slot != 0 ? slot : kAllSlots;
    }
    seedStates_.push_back(state);
    mayBeSeed[hashOf(state)] = true;
    possible += state != kAllSlots ? 1U : 0U;
  }
  for (std::size_t i = 1; i < cluster.count && possible > 0; ++i) {
    if (!mayBeSeed[hashOf(cluster.states[i])]) continue;
    const auto found = std::find(seedStates_.begin(), seedStates_.end(), cluster.states[i]);
    if (found == seedStates_.end()) continue;
    seeds.erase(seeds.begin() + (found - seedStates_.begin()));
    seedStates_.erase(found);
    --possible;
  }
}

void Census::countCluster(std::size_t size, const std::vector<Slots>& atEdge, bool mirrored) {
  if (atEdge.empty()) return totals_.unsolvable.add({size, 1, 0});
  const SearchResult& result = search_.exploreFromEdge(table_, atEdge);
  const std::vector<std::size_t>& starts = result.layerStarts;
  const std::size_t moves = starts.size() - 2;
  if (totals_.byMoves.size() <= moves) totals_.byMoves.resize(moves + 1);
  for (std::size_t i = 0; i <= moves; ++i) totals_.byMoves[i].positions += starts[i + 1] - starts[i];
  ++totals_.byMoves[moves].clusters;
  if (moves < 2 && contents_.board.blocks.size() > 1) return;  // no block is in the way

  std::size_t hardest = 0;
  std::pair<CellMask, CellMask> least{~CellMask{0}, 0};
  for (std::size_t index = starts[moves]; index < result.count; ++index) {
    position_ = contents_.board;
    table_.arrange(position_, result.states[index]);
    if (mirrored) mirror(position_);
    const std::pair<CellMask, CellMask> rank = rankOf(position_);
    if (rank >= least) continue;
    least = rank;
    hardest = index;
    std::swap(puzzle_, position_);
  }
  Slots moved = 0;
  for (std::size_t index = hardest; index >= starts[1]; index = result.parents[index]) {
    moved |= result.states[index] ^ result.states[result.parents[index]];
  }
  if (!isMinimal(puzzle_, moves, moved)) return;
  ++totals_.byMoves[moves].puzzles;
  found_.push_back({puzzle_, moves, size});
}

// Taking away a block that a shortest solution moves saves that move, so only the others need a search.
bool Census::isMinimal(const Board& puzzle, std::size_t moves, Slots moved) {
  for (std::size_t i = 1; i < puzzle.blocks.size(); ++i) {
    if ((table_.runOf(i) & moved) != 0) continue;
    without_ = puzzle;
    without_.blocks.erase(without_.blocks.begin() + static_cast<std::ptrdiff_t>(i));
    if (!search_.solve(without_, moves - 1)) return false;
  }
  return true;
}

}  // namespace gridlock
