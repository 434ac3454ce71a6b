#include "gridlock/solver/census.h"

#include <tuple>
#include <utility>

namespace gridlock {
namespace {

void mirror(Board& board) {
  for (Block& block : board.blocks) {
    block.vertical ? block.lane = kSide - 1 - block.lane : block.position = kSide - block.end();
  }
}

}  // namespace

// A part takes every Nth load of the columns. Where it starts depends on the rows, so that it favours none.
unsigned Part::firstColumnLoads(unsigned rowLoads) const {
  std::uint64_t hash = (rowLoads + std::uint64_t{1}) * common::kGoldenRatio;
  hash = (hash ^ hash >> 32) * common::kGoldenRatio;
  return static_cast<unsigned>(((hash >> 32) + index) % count);
}

void Counts::add(const Counts& other) {
  positions += other.positions;
  clusters += other.clusters;
  puzzles += other.puzzles;
}

void Tally::add(const Tally& other) {
  byMoves.resize(std::max(byMoves.size(), other.byMoves.size()));
  for (std::size_t moves = 0; moves < other.byMoves.size(); ++moves) byMoves[moves].add(other.byMoves[moves]);
  unsolvable.add(other.unsolvable);
  largestCluster = std::max(largestCluster, other.largestCluster);
}

// A fleet and its mirror image have the same clusters, so the lesser of the two stands for both.
std::vector<MinimalPuzzle> Census::take(unsigned rowLoads, Part part) {
  if (mirroredRows(rowLoads) < rowLoads) return {};
  const bool rowsAreSymmetric = mirroredRows(rowLoads) == rowLoads;
  const Fleets fleets(rowLoads);
  for (unsigned loads = part.firstColumnLoads(rowLoads); loads < kColumnLoads; loads += part.count) {
    const unsigned image = rowsAreSymmetric ? mirroredColumns(loads) : kColumnLoads;
    if (loads <= image && fleets.find(loads, fleet_)) takeFleet(loads != image);
  }
  return std::exchange(found_, {});
}

void Census::takeFleet(bool withMirror) {
  Board& board = fleet_.board;
  while (!fleet_.seeds.empty()) {
    for (std::size_t i = 0; i < board.blocks.size(); ++i) board.blocks[i].position = fleet_.seeds.back()[i];
    fleet_.seeds.pop_back();
    table_.build(board);
    const SearchResult& cluster = search_.explore(table_, {});
    const std::size_t size = cluster.count;
    tally_.largestCluster = std::max(tally_.largestCluster, size);
    strikeSeeds(cluster);
    selectStates(cluster, table_.exit(), atRight_);
    selectStates(cluster, withMirror ? table_.slotOf(kTarget, 0) : 0, atLeft_);
    takeCluster(size, atRight_, false);
    if (withMirror) takeCluster(size, atLeft_, true);
  }
}

// Takes out the seeds that belong to this cluster.
void Census::strikeSeeds(const SearchResult& cluster) {
  const auto hashOf = [](Slots state) { return static_cast<std::size_t>(state * common::kGoldenRatio >> 54); };
  std::vector<Positions>& seeds = fleet_.seeds;
  std::array<bool, 1024> mayBeSeed{};
  std::size_t possible = 0;
  seedStates_.clear();
  for (const Positions& seed : seeds) {
    Slots state = 0;
    for (std::size_t i = 0; i < fleet_.board.blocks.size() && state != kAllSlots; ++i) {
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

void Census::takeCluster(std::size_t size, const std::vector<Slots>& atEdge, bool mirrored) {
  if (atEdge.empty()) return tally_.unsolvable.add({size, 1, 0});
  const SearchResult& result = search_.exploreFromEdge(table_, atEdge);
  const std::vector<std::size_t>& starts = result.layerStarts;
  const std::size_t moves = starts.size() - 2;
  if (tally_.byMoves.size() <= moves) tally_.byMoves.resize(moves + 1);
  for (std::size_t i = 0; i <= moves; ++i) tally_.byMoves[i].positions += starts[i + 1] - starts[i];
  ++tally_.byMoves[moves].clusters;
  if (moves < 2 && fleet_.board.blocks.size() > 1) return;  // no block is in the way

  std::size_t hardest = 0;
  std::pair<Cells, Cells> least{~Cells{0}, 0};
  for (std::size_t index = starts[moves]; index < result.count; ++index) {
    position_ = fleet_.board;
    table_.arrange(position_, result.states[index]);
    if (mirrored) mirror(position_);
    const std::pair<Cells, Cells> rank = rankOf(position_);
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
  ++tally_.byMoves[moves].puzzles;
  std::sort(puzzle_.blocks.begin() + 1, puzzle_.blocks.end(), [](const Block& a, const Block& b) {
    return std::tie(a.vertical, a.lane, a.position) < std::tie(b.vertical, b.lane, b.position);
  });
  found_.push_back({puzzle_, moves, size});
}

// Taking away a block that a shortest solution moves saves that move, so only the others need a search.
bool Census::isMinimal(const Board& puzzle, std::size_t moves, Slots moved) {
  for (std::size_t i = 1; i < puzzle.blocks.size(); ++i) {
    if ((table_.runOf(i) & moved) != 0) continue;
    without_ = puzzle;
    without_.blocks.erase(without_.blocks.begin() + static_cast<std::ptrdiff_t>(i));
    if (!search_.solve(without_, moves - 2)) return false;
  }
  return true;
}

}  // namespace gridlock
