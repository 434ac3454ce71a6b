#include "gridlock/search/astar/astar.h"

#include <algorithm>
#include <deque>
#include <map>

#include "common/bits.h"
#include "gridlock/search/astar/lower_bound.h"

namespace gridlock {
namespace {

constexpr std::size_t kBlocksInWord = 16;  // a position takes four bits
using Packed = std::array<std::uint64_t, kMaxSide * kMaxSide / 2 / kBlocksInWord>;

class AStar {
 public:
  AStar(const Board& board, const SolveOptions& options)
      : board_(board), options_(options), words_((board.blocks.size() - 1) / kBlocksInWord + 1) {
    for (int i = 0; i < kMaxSide * kMaxSide; ++i) {
      const Cell cell{i / kMaxSide, i % kMaxSide};
      walls_[indexOf(cell)] = board.isWall(cell) ? kWall : kEmptyCell;
    }
  }

  std::optional<Solution> run() {
    Packed start{};
    for (std::size_t i = 0; i < board_.blocks.size(); ++i) shift(start, i, board_.blocks[i].position);
    reach(start, {0, 0});
    setPosition(start);
    LowerBound bound(board_, owners_, options_.metric);
    const bool isSmall = board_.rows * board_.columns <= kCellCount;  // then the bound costs more than it saves
    for (; !waiting_.empty(); waiting_.erase(level_)) {
      level_ = waiting_.begin()->first;
      for (std::deque<std::uint32_t>& queue = waiting_.begin()->second; !queue.empty();) {
        const std::uint32_t index = queue.back();  // the newest is likely the nearest to the goal
        queue.pop_back();
        --waitingCount_;
        if (isExpanded_[index]) continue;
        const Packed state = stateAt(index);
        setPosition(state);
        if (board_.isSolved()) return pathTo(index);
        const int cost = visits_[index].cost;
        const std::optional<int> rest = isSmall ? std::nullopt : bound.boundAbove(level_ - cost);
        if (!rest) {
          expand(index, state);
        } else if (*rest != LowerBound::kNever) {
          wait(index, cost + *rest);
        }
      }
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    std::uint32_t parent;
    int cost;
  };

  static void shift(Packed& state, std::size_t block, int cells) {
    state[block / kBlocksInWord] += static_cast<std::uint64_t>(cells) << block % kBlocksInWord * 4;
  }
  static int positionOf(const Packed& state, std::size_t block) {
    return static_cast<int>(state[block / kBlocksInWord] >> block % kBlocksInWord * 4 & 15);
  }

  Packed stateAt(std::size_t index) const {
    Packed state{};
    for (std::size_t i = 0; i < words_; ++i) state[i] = states_[index * words_ + i];
    return state;
  }

  void setPosition(const Packed& state) {
    owners_ = walls_;
    for (std::size_t i = 0; i < board_.blocks.size(); ++i) {
      Block& block = board_.blocks[i];
      block.position = positionOf(state, i);
      for (int along = block.position; along < block.end(); ++along)
        owners_[indexOf(block.cellAt(along))] = static_cast<std::uint8_t>(i);
    }
  }

  void expand(std::uint32_t index, const Packed& state) {
    isExpanded_[index] = true;
    const int cost = visits_[index].cost + 1;
    for (std::size_t i = 0; i < board_.blocks.size(); ++i) {
      const Block& block = board_.blocks[i];
      for (const int step : {-1, 1}) {
        Packed next = state;
        for (int along = step < 0 ? block.position - 1 : block.end(); along >= 0 && along < board_.laneLength(block);
             along += step) {
          if (owners_[indexOf(block.cellAt(along))] != kEmptyCell) break;
          shift(next, i, step);
          reach(next, {index, cost});
          if (options_.metric == Metric::kCells) break;
        }
      }
    }
  }

  void reach(const Packed& state, Visit from) {
    if (visits_.size() % 256 == 0) makeRoom();
    std::uint32_t& number = numberOf(state);
    if (number == 0) {
      states_.insert(states_.end(), state.begin(), state.begin() + static_cast<std::ptrdiff_t>(words_));
      visits_.emplace_back();
      isExpanded_.push_back(false);
      number = static_cast<std::uint32_t>(visits_.size());
    } else if (visits_[number - 1].cost <= from.cost) {
      return;
    }
    visits_[number - 1] = from;
    isExpanded_[number - 1] = false;
    wait(number - 1, std::max(level_, from.cost));
  }

  void wait(std::uint32_t index, int level) {
    waiting_[level].push_back(index);
    ++waitingCount_;
  }

  // The state's cell in the hash table: its index plus 1, or else 0.
  std::uint32_t& numberOf(const Packed& state) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < words_; ++i) hash = ((hash ^ hash >> 32) + state[i]) * common::kGoldenRatio;
    for (auto cell = static_cast<std::size_t>((hash ^ hash >> 29) * common::kGoldenRatio >> 31);; ++cell) {
      std::uint32_t& number = numbers_[cell & (numbers_.size() - 1)];
      if (number == 0 || stateAt(number - 1) == state) return number;
    }
  }

  void makeRoom() {
    const bool mustGrow = 2 * (visits_.size() + 256) > numbers_.size();
    const std::size_t cells = mustGrow ? std::max<std::size_t>(2 * numbers_.size(), 4096) : numbers_.size();
    const std::uint64_t inQueues =
        8 * std::uint64_t{states_.size()} + sizeof(Visit) * visits_.size() + 4 * waitingCount_;
    const std::uint64_t bytes = inQueues + inQueues / 10 + 4 * std::uint64_t{cells};  // a deque has its own bookkeeping
    if (bytes > options_.maxBytes || visits_.size() > INT32_MAX) throw SearchTooLarge{std::max(level_ - 1, 0)};
    if (options_.onProgress) options_.onProgress(std::max(level_ - 1, 0), bytes);
    if (!mustGrow) return;
    numbers_ = {};
    numbers_.shrink_to_fit();
    numbers_.resize(cells);
    for (std::uint32_t index = 0; index < visits_.size(); ++index) numberOf(stateAt(index)) = index + 1;
  }

  Solution pathTo(std::uint32_t index) const {
    Solution moves;
    for (; index != 0; index = visits_[index].parent) {
      const Packed after = stateAt(index);
      const Packed before = stateAt(visits_[index].parent);
      std::size_t block = 0;
      while (positionOf(after, block) == positionOf(before, block)) ++block;
      if (moves.empty() || moves.back().block != block) moves.push_back({block, 0});
      moves.back().shift += positionOf(after, block) - positionOf(before, block);
    }
    return {moves.rbegin(), moves.rend()};
  }

  Board board_;  // as it stands in the state that was taken last
  Owners owners_{};
  Owners walls_{};
  const SolveOptions& options_;
  std::size_t words_;
  std::deque<std::uint64_t> states_;  // unlike a vector, a deque never needs twice its memory to grow
  std::deque<Visit> visits_;
  std::vector<bool> isExpanded_;
  std::vector<std::uint32_t> numbers_;
  std::map<int, std::deque<std::uint32_t>> waiting_;  // by the least that a solution through them may cost
  std::uint64_t waitingCount_ = 0;
  int level_ = 0;
};

}  // namespace

std::optional<Solution> solveWithAStar(const Board& board, const SolveOptions& options) {
  return AStar(board, options).run();
}

}  // namespace gridlock
