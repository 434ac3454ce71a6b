#include "gridlock/solver/search.h"

#include <algorithm>

namespace gridlock {
namespace {

using common::bit;
using common::everyBitIf;
using common::lowestBitIndex;

constexpr Slots kAllSlots = ~Slots{0};

template <typename Item>
void growTo(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

std::optional<Solution> Search::solve(const Board& board) {
  table_.build(board);
  count_ = 0;
  if (table_.exit() == 0) return std::nullopt;
  const std::optional<std::uint32_t> solved = run({table_.start()}, table_.worthStopping(), table_.exit());
  if (!solved) return std::nullopt;
  Solution moves(layerStarts_.size() - 1);
  std::uint32_t index = *solved;
  for (auto move = moves.rbegin(); move != moves.rend(); ++move, index = parents_[index]) {
    *move = table_.moveBetween(states_[parents_[index]], states_[index]);
  }
  return moves;
}

// Searches outwards from the starts, moving blocks only to the given destinations.
// Returns the first state in which a block can reach the goal slot.
std::optional<std::uint32_t> Search::run(const std::vector<Slots>& starts, Slots destinations, Slots goal,
                                         std::size_t mostStates) {
  layerStarts_.assign(1, 0);
  count_ = layerSize_ = starts.size();
  growTo(states_, count_);
  growTo(layer_, count_ + 1);
  for (std::uint32_t index = 0; index < count_; ++index) {
    const Slots state = states_[index] = starts[index];
    const Obstacles obstacles = table_.obstaclesOf(state);
    const Slots reach = reachOf(state, obstacles);
    if ((reach & goal) != 0) return index;
    const Slots moves = reach & destinations & ~state;
    if (moves == 0) return std::nullopt;  // moves are reversible, so a stuck position is the only one
    layer_[index] = {state, obstacles, reach, moves, 0, index};
  }
  makeRoom();
  while (layerSize_ > 0 && count_ <= mostStates) {
    layerStarts_.push_back(count_);
    findNewStates();
    if (const std::optional<std::uint32_t> solved = buildNextLayer(destinations, goal)) return solved;
  }
  return std::nullopt;
}

// Tries each move of each node in the layer. It is one flat loop, because the processor could not predict where a
// node's moves end, nor which states are new.
void Search::findNewStates() {
  Node* const first = layer_.data();
  const Node* const last = first + layerSize_;
  const std::size_t layerStart = layerStarts_.back();
  Node* node = first;
  Slots untried = node->moves;
  while (node != last) {
    if (count_ == countWhenFull_) makeRoom();
    std::size_t count = count_;
    for (const std::size_t full = countWhenFull_; node != last && count != full;) {
      const unsigned to = lowestBitIndex(untried);
      const Slots state = (node->state & ~table_[to].run) | bit(to);
      const bool isNew = seen_.insert(state);
      states_[count] = state;  // overwritten by the next one unless it is new
      arrivals_[count - layerStart] = static_cast<std::uint32_t>(node - first) * kMostSlots + to;
      count += isNew ? 1 : 0;
      node->fertile |= bit(to) & everyBitIf(isNew);

      untried = common::withoutLowestBit(untried);
      const bool isDone = untried == 0;
      untried |= node[1].moves & everyBitIf(isDone);
      node += isDone ? 1 : 0;
    }
    count_ = count;
  }
}

// Turns the new states into nodes, and returns the first that reaches the goal.
std::optional<std::uint32_t> Search::buildNextLayer(Slots destinations, Slots goal) {
  growTo(nextLayer_, count_ - layerStarts_.back() + 1);  // findNewStates looks one node past the end
  Node* next = nextLayer_.data();
  const auto end = static_cast<std::uint32_t>(count_);
  const std::uint32_t* arrival = arrivals_.data();
  for (auto index = static_cast<std::uint32_t>(layerStarts_.back()); index != end; ++index, ++arrival) {
    const Node& parent = layer_[*arrival / kMostSlots];
    const Landing& to = table_[*arrival % kMostSlots];
    const unsigned from = lowestBitIndex(parent.state & to.run);
    parents_[index] = parent.index;

    const Slots state = states_[index];
    const Obstacles obstacles = parent.obstacles ^ table_[from].obstacles ^ to.obstacles;
    const Slots reach = reachOf(state, obstacles);
    if ((reach & goal) != 0) return index;

    // Two moves that do not touch give the same state in either order. So a move that the parent could make too is
    // tried here only if it lands in the last move's path, or if the other order has yet to be searched.
    const Slots untried = ~parent.reach | to.swept[from % 8] | (parent.fertile & to.later);
    const Slots moves = reach & destinations & ~state & untried;
    *next = {state, obstacles, reach, moves, 0, index};
    next += moves != 0 ? 1 : 0;
  }
  layerSize_ = static_cast<std::size_t>(next - nextLayer_.data());
  layer_.swap(nextLayer_);
  return std::nullopt;
}

// Moves are reversible, so a move leads at most one layer back. The set can forget everything older.
void Search::makeRoom() {
  constexpr std::size_t kLayersKept = 3;
  const std::size_t oldest = layerStarts_.size() < kLayersKept ? 0 : layerStarts_[layerStarts_.size() - kLayersKept];
  seen_.reset(count_ - oldest);
  for (std::size_t index = oldest; index < count_; ++index) seen_.insert(states_[index]);
  countWhenFull_ = oldest + seen_.capacity();
  growTo(states_, countWhenFull_);
  growTo(parents_, countWhenFull_);
  growTo(arrivals_, seen_.capacity());
}

std::size_t Search::countReachable(const Board& board, std::size_t mostPositions) {
  table_.build(board);
  run({table_.start()}, kAllSlots, 0, mostPositions);
  return count_;
}

std::optional<Cluster> Search::clusterOf(const Board& board, std::size_t mostPositions) {
  if (countReachable(board, mostPositions) > mostPositions) return std::nullopt;
  std::vector<Slots> atEdge;
  for (std::size_t index = 0; index < count_; ++index) {
    if ((states_[index] & table_.exit()) != 0) atEdge.push_back(states_[index]);
  }
  if (atEdge.empty()) return std::nullopt;
  run(atEdge, kAllSlots, 0);
  if (layerStarts_.back() != count_) layerStarts_.push_back(count_);
  return Cluster(board, table_, {states_.data(), states_.data() + count_}, layerStarts_);
}

}  // namespace gridlock
