#include "gridlock/solver/search.h"

namespace gridlock {

using common::bit;
using common::everyBitIf;
using common::lowestBitIndex;

std::optional<Solution> Search::solve(const Board& board, std::size_t mostMoves) {
  table_.build(board);
  if (table_.exit() == 0) return std::nullopt;
  const Trail& trail = explore(table_, {table_.start()}, {table_.worthStopping(), table_.exit(), SIZE_MAX, mostMoves});
  if (!trail.solved) return std::nullopt;
  Solution moves(trail.layerStarts.size() - 1);
  std::uint32_t index = *trail.solved;
  for (auto move = moves.rbegin(); move != moves.rend(); ++move, index = trail.parents[index]) {
    *move = table_.moveBetween(trail.states[trail.parents[index]], trail.states[index]);
  }
  return moves;
}

const Trail& Search::explore(const SlotTable& table, const std::vector<Slots>& starts, const Errand& errand) {
  trail_.layerStarts.assign(1, 0);
  trail_.count = starts.size();
  trail_.solved.reset();
  growTo(trail_.states, starts.size());
  growTo(layer_, starts.size() + 1);
  layerSize_ = 0;
  for (std::uint32_t index = 0; index < starts.size() && !trail_.solved; ++index) {
    const Slots state = trail_.states[index] = starts[index];
    const Obstacles obstacles = table.obstaclesOf(state);
    const Slots reach = reachOf(state, obstacles);
    const Slots moves = reach & errand.destinations & errand.firstMoves & ~state;
    if ((reach & errand.goal) != 0) trail_.solved = index;
    layer_[layerSize_] = {state, obstacles, reach, moves, 0, index};
    layerSize_ += moves != 0 ? 1 : 0;
  }
  if (layerSize_ > 0 && trail_.goesOn(errand)) spread(table, errand);
  if (!trail_.solved && trail_.layerStarts.back() != trail_.count) trail_.layerStarts.push_back(trail_.count);
  return trail_;
}

void Search::spread(const SlotTable& table, const Errand& errand) {
#ifdef WITH_VECTOR_SEARCH
  if (twin_) return twin_->spread(table, errand, layer_.data(), layerSize_, trail_);
#endif
  makeRoom();
  while (layerSize_ > 0 && trail_.goesOn(errand)) {
    trail_.layerStarts.push_back(trail_.count);
    findNewStates(table);
    buildNextLayer(table, errand);
  }
}

// Tries each move of each node in the layer. It is one flat loop, because the processor could not predict where a
// node's moves end, nor which states are new.
void Search::findNewStates(const SlotTable& table) {
  Node* const first = layer_.data();
  const Node* const last = first + layerSize_;
  const std::size_t layerStart = trail_.layerStarts.back();
  Node* node = first;
  Slots untried = node->moves;
  while (node != last) {
    if (trail_.count == countWhenFull_) makeRoom();
    std::size_t count = trail_.count;
    for (const std::size_t full = countWhenFull_; node != last && count != full;) {
      const unsigned to = lowestBitIndex(untried);
      const Slots state = (node->state & ~table[to].run) | bit(to);
      const bool isNew = seen_.insert(state);
      trail_.states[count] = state;  // overwritten by the next one unless it is new
      arrivals_[count - layerStart] = static_cast<std::uint32_t>(node - first) * kMostSlots + to;
      count += isNew ? 1 : 0;
      node->fertile |= bit(to) & everyBitIf(isNew);

      untried = common::withoutLowestBit(untried);
      const bool isDone = untried == 0;
      untried |= node[1].moves & everyBitIf(isDone);
      node += isDone ? 1 : 0;
    }
    trail_.count = count;
  }
}

// Turns the new states into nodes, and stops at the first that reaches the goal.
void Search::buildNextLayer(const SlotTable& table, const Errand& errand) {
  growTo(nextLayer_, trail_.count - trail_.layerStarts.back() + 1);  // findNewStates looks one node past the end
  const Slots destinations = errand.destinations;
  const Slots goal = errand.goal;
  Node* next = nextLayer_.data();
  const auto end = static_cast<std::uint32_t>(trail_.count);
  const std::uint32_t* arrival = arrivals_.data();
  for (auto index = static_cast<std::uint32_t>(trail_.layerStarts.back()); index != end; ++index, ++arrival) {
    const Node& parent = layer_[*arrival / kMostSlots];
    const Landing& to = table[*arrival % kMostSlots];
    const unsigned from = lowestBitIndex(parent.state & to.run);
    trail_.parents[index] = parent.index;

    const Slots state = trail_.states[index];
    const Obstacles obstacles = parent.obstacles ^ table[from].obstacles ^ to.obstacles;
    const Slots reach = reachOf(state, obstacles);
    if ((reach & goal) != 0) {
      trail_.solved = index;
      return;
    }

    // Two moves that do not touch give the same state in either order. So a move that the parent could make too is
    // tried here only if it lands in the last move's path, or if the other order has yet to be searched.
    const Slots untried = ~parent.reach | to.swept[from % 8] | (parent.fertile & to.later);
    const Slots moves = reach & destinations & ~state & untried;
    *next = {state, obstacles, reach, moves, 0, index};
    next += moves != 0 ? 1 : 0;
  }
  layerSize_ = static_cast<std::size_t>(next - nextLayer_.data());
  layer_.swap(nextLayer_);
}

void Search::makeRoom() {
  const std::size_t oldest = trail_.oldestInReach();
  seen_.reset(trail_.count - oldest);
  for (std::size_t index = oldest; index < trail_.count; ++index) seen_.insert(trail_.states[index]);
  countWhenFull_ = oldest + seen_.capacity();
  growTo(trail_.states, countWhenFull_);
  growTo(trail_.parents, countWhenFull_);
  growTo(arrivals_, seen_.capacity());
}

std::size_t Search::countReachable(const Board& board, std::size_t mostPositions) {
  table_.build(board);
  return explore(table_, {table_.start()}, {kAllSlots, 0, mostPositions}).count;
}

const Trail& Search::exploreFromEdge(const SlotTable& table, const std::vector<Slots>& atEdge) {
  Errand errand;
  errand.firstMoves = table.runOf(kTarget);
  return explore(table, atEdge, errand);
}

std::optional<Cluster> Search::clusterOf(const Board& board, std::size_t mostPositions) {
  if (countReachable(board, mostPositions) > mostPositions) return std::nullopt;
  std::vector<Slots> atEdge;
  trail_.select(table_.exit(), atEdge);
  if (atEdge.empty()) return std::nullopt;
  const Trail& trail = exploreFromEdge(table_, atEdge);
  return Cluster(board, table_, {trail.states.data(), trail.states.data() + trail.count}, trail.layerStarts);
}

}  // namespace gridlock
