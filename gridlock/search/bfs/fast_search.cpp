#include "gridlock/search/bfs/fast_search.h"

#include "gridlock/search/bfs/four_words.h"

namespace gridlock {

const SearchResult& FastSearch::run(const SlotTable& table, const Slots* starts, std::size_t count,
                                    const SearchOptions& options) {
#ifdef WITH_AVX2_SEARCH
  if (usesAvx2_) {
    runWithAvx2(bfs_, table, starts, count, options);
    return bfs_.result();
  }
#endif
  bfs_.run<FourWords>(table, starts, count, options);
  return bfs_.result();
}

const SearchResult& FastSearch::explore(const SlotTable& table, const SearchOptions& options) {
  const Slots start = table.start();
  return run(table, &start, 1, options);
}

const SearchResult& FastSearch::exploreFromEdge(const SlotTable& table, const std::vector<Slots>& atEdge,
                                                Metric metric) {
  SearchOptions options;
  options.metric = metric;
  options.firstMoves = table.runOf(kTarget);
  return run(table, atEdge.data(), atEdge.size(), options);
}

std::optional<Solution> FastSearch::solve(const Board& board, std::size_t maxMoves) {
  table_.build(board);
  return solveFromTable(board, {table_.worthStopping(), table_.exit(), SIZE_MAX, maxMoves - 1});
}

std::optional<Solution> FastSearch::solveByCells(const Board& board, std::size_t maxStates) {
  table_.build(board);
  return solveFromTable(board, {kAllSlots, table_.exit(), maxStates, SIZE_MAX, kAllSlots, Metric::kCells});
}

// Nearly every search ends long before this many states. One that does not may be going round in circles.
const SearchResult& FastSearch::seekGoal(const SearchOptions& options) {
  constexpr std::size_t kMaxStatesWithRepeats = 1 << 16;
  SearchOptions quick = options;
  quick.mayRepeatStates = true;
  quick.maxStates = std::min(options.maxStates, kMaxStatesWithRepeats);
  const SearchResult& result = explore(table_, quick);
  return result.reachedGoal || result.count <= quick.maxStates ? result : explore(table_, options);
}

// The search ends one move early, when the way is clear.
std::optional<Solution> FastSearch::solveFromTable(const Board& board, const SearchOptions& options) {
  if (table_.exit() == 0) return std::nullopt;
  if (board.isSolved()) return Solution{};
  const SearchResult& result = seekGoal(options);
  const std::size_t layers = result.layerStarts.size() - 1;
  if (!result.reachedGoal && result.count > options.maxStates) throw TooManyStates{layers};
  if (!result.reachedGoal) return std::nullopt;
  Solution moves(layers);
  std::size_t index = result.count - 1;
  moves.back() = table_.moveBetween(result.states[index] & table_.runOf(kTarget), table_.exit());
  for (auto move = moves.rbegin() + 1; move != moves.rend(); ++move) {
    const std::size_t parent = result.parents[index];
    *move = table_.moveBetween(result.states[parent], result.states[index]);
    index = parent;
  }
  return moves;
}

std::size_t FastSearch::countReachable(const Board& board, std::size_t maxPositions) {
  table_.build(board);
  return explore(table_, {kAllSlots, 0, maxPositions}).count;
}

}  // namespace gridlock
