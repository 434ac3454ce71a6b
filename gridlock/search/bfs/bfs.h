// Breadth-first search over packed states, one layer of equal distance at a time. Read slots.h first.
//
// A "try" is one move from one state. The nodes of a layer are taken a chunk at a time, so that their tries stay in
// the cache, and each chunk passes three stages: makeTries, findMoves and keepNewStates. Every try is finished, new or
// not, so no stage has a branch that the processor would have to guess.
//
// Why skipping moves loses no state. Two moves a and b whose paths do not touch give the same state in either order.
// So after b we skip a if the parent could make it too, unless it comes later than b in the parent's own list.
// Suppose that a state were first reached by a skipped move a, after b. Then a and b can swap, which gives a path to it
// that is just as short. The parent tried a before b, or skipped it because an earlier path gives the same state.
// Either way the swapped path comes earlier in the order of the search, so the first path to any state has no skipped
// move.
//
// Why a state that is kept twice changes no solution. The second copy comes later than the first, so no path through it
// is the first path to anything. It only costs time, and a search with no solution may never end.
//
// `Four` is FourWords, or the same for AVX2. Time and memory are linear in the states visited.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridlock/search/bfs/slots.h"
#include "gridlock/search/bfs/state_set.h"

namespace gridlock {

struct SearchOptions {
  Slots destinations = kAllSlots;    // the slots that a move may end in
  Slots goal = 0;                    // stop at the first state in which a block can reach this slot
  std::size_t maxStates = SIZE_MAX;  // stop after the layer that passes this
  std::size_t maxMoves = SIZE_MAX;
  Slots firstMoves = kAllSlots;    // for when the other moves only lead from one start to another
  Metric metric = Metric::kMoves;  // if cells are counted, each cell is a move of its own
  bool mayRepeatStates = false;    // which is quicker
};

struct SearchResult {
  Buffer<Slots> states;           // in the order found
  Buffer<std::uint32_t> parents;  // for each state, the index of the one that it was found from
  std::size_t count = 0;
  std::vector<std::size_t> layerStarts;  // where each distance begins, and then `count`
  bool reachedGoal = false;              // then the last state is the one that reached it
};

// Keeps its memory for the next search.
class Bfs {
 public:
  const SearchResult& result() const { return result_; }

  template <typename Four>
  void run(const SlotTable& table, const Slots* starts, std::size_t startCount, const SearchOptions& options) {
    if (options.mayRepeatStates) {
      recent_.clear();
    } else {
      seen_.clear();
    }
    oldest_ = 0;
    result_.count = 0;
    nextSize_ = 0;
    result_.reachedGoal = false;
    result_.layerStarts.assign(1, 0);
    for (std::size_t first = 0; first < startCount && !result_.reachedGoal; first += kChunk) {
      const std::size_t count = std::min(kChunk, startCount - first);
      for (std::size_t i = 0; i < count; ++i) {
        table.wordsOf<Four>(starts[first + i]).store(&tries_->words[i]);
        tries_->words[i].passed = 0;
        tries_->moves[i] = options.firstMoves;
      }
      finishTries<Four>(count, options);
    }
    for (std::size_t moves = 1; result_.layerStarts.back() != result_.count; ++moves) {
      result_.layerStarts.push_back(result_.count);
      if (result_.reachedGoal || result_.count > options.maxStates || moves > options.maxMoves) return;
      // Every move can be taken back, so it leads at most one layer back. No older state can be met again.
      if (moves > 2) oldest_ = result_.layerStarts[moves - 2];
      std::swap(layer_, nextLayer_);
      const std::size_t size = std::exchange(nextSize_, 0);
      for (std::size_t first = 0; first < size && !result_.reachedGoal; first += kChunk) {
        finishTries<Four>(makeTries<Four>(table, &layer_[first], std::min(kChunk, size - first)), options);
      }
    }
  }

 private:
  static constexpr std::size_t kChunk = 128;
  static constexpr std::size_t kMaxTries = kChunk * kMaxSlots;  // a node has fewer moves than there are slots

  // A state that has moves to try. In place of `words.passed`, it has the slots that are out of its reach.
  struct Node {
    StateWords words;
    std::uint32_t index;  // among the result's states
    Slots moves;
  };

  // The spare items keep the arrays from starting in one set of the cache.
  struct alignas(32) Tries {
    std::array<StateWords, kMaxTries + 5> words;
    std::array<Slots, kMaxTries + 40> moves;
    std::array<Slots, kMaxTries + 80> outOfReach;
    std::array<std::uint32_t, kMaxTries> parent;
  };

  // Stage 1: makes each move of each node, in one flat loop. Returns the number of tries.
  template <typename Four>
  std::size_t makeTries(const SlotTable& table, const Node* node, std::size_t nodes) {
    Tries& tries = *tries_;
    const Node* const end = node + nodes;
    std::size_t count = 0;
    for (Slots untried = node->moves; node != end; ++count) {
      const unsigned to = common::lowestBitIndex(untried);
      const Slots run = table.runAt(to);
      const unsigned from = common::lowestBitIndex(node->words.state & run);
      untried = common::withoutLowestBit(untried);
      (Four::load(&node->words) ^ Four::load(&table[from]) ^ Four::load(&table[to])).store(&tries.words[count]);
      tries.moves[count] = node->words.passed | (untried & ~run);  // what the parent could not do, or does later
      tries.parent[count] = node->index;

      const Slots isDone = common::everyBitIf(untried == 0);
      untried |= node[1].moves & isDone;
      node = advancedIf(isDone, node);
    }
    return count;
  }

  // Stage 2: finds the moves of four tries at a time. Returns whether one of them reaches the goal.
  template <typename Four, Metric kMetric>
  bool findMoves(std::size_t count, const SearchOptions& options) {
    Tries& tries = *tries_;
    for (std::size_t i = 0; i < 3; ++i) Four::repeat(0).store(&tries.words[count + i]);  // these reach nothing
    const Four destinations = Four::repeat(options.destinations);
    Four allReach = Four::repeat(0);
    for (std::size_t i = 0; i < count; i += 4) {
      Four state = Four::load(&tries.words[i]);
      Four backward = Four::load(&tries.words[i + 1]);
      Four forward = Four::load(&tries.words[i + 2]);
      Four passed = Four::load(&tries.words[i + 3]);
      Four::transpose(state, backward, forward, passed);
      const Four reach =
          kMetric == Metric::kMoves ? reachOf(state, backward, forward) : oneCellReachOf(state, backward, forward);
      const Four notSkipped = Four::load(&tries.moves[i]) | passed;  // a move into the last one's path touches it
      (reach & ~state & destinations & notSkipped).store(&tries.moves[i]);
      (~reach).store(&tries.outOfReach[i]);
      allReach = allReach | reach;
    }
    return (allReach.anyBits() & options.goal) != 0;
  }

  // Stage 3: writes each try as a state and as a node. The next try overwrites those that are not to be kept.
  template <typename Four, typename Set>
  void keepNewStates(Set& set, std::size_t count) {
    const Tries& tries = *tries_;
    const typename Set::Inserter seen = set.prepare(result_.states.data(), oldest_, result_.count, count);
    std::uint32_t* const parents = result_.parents.data();
    std::size_t index = result_.count;
    Node* node = &nextLayer_[nextSize_];
    for (std::size_t i = 0; i < count; ++i) {
      const Slots isNew = seen.insert(tries.words[i].state, index);
      const Slots moves = tries.moves[i] & isNew;
      parents[index] = tries.parent[i];
      Four::load(&tries.words[i]).store(&node->words);
      node->words.passed = tries.outOfReach[i];
      node->moves = moves;
      node->index = static_cast<std::uint32_t>(index);
      node = advancedIf(common::everyBitIf(moves != 0), node);
      index -= static_cast<std::size_t>(isNew);  // every bit is -1
    }
    result_.count = index;
    nextSize_ = static_cast<std::size_t>(node - nextLayer_.data());
  }

  template <typename Four>
  void finishTries(std::size_t count, const SearchOptions& options) {
    result_.states.reserve(result_.count + count);
    result_.parents.reserve(result_.count + count);
    nextLayer_.reserve(nextSize_ + count + 1);  // makeTries looks one node past the end
    result_.reachedGoal = options.metric == Metric::kMoves ? findMoves<Four, Metric::kMoves>(count, options)
                                                           : findMoves<Four, Metric::kCells>(count, options);
    if (!result_.reachedGoal)
      return options.mayRepeatStates ? keepNewStates<Four>(recent_, count) : keepNewStates<Four>(seen_, count);
    std::size_t first = 0;
    while ((tries_->outOfReach[first] & options.goal) != 0) ++first;
    result_.states[result_.count] = tries_->words[first].state;
    result_.parents[result_.count] = tries_->parent[first];
    ++result_.count;
  }

  // The next node if `mask` has every bit, and the same node if it has none. Counting in bytes saves a multiplication.
  template <typename SomeNode>
  static SomeNode* advancedIf(Slots mask, SomeNode* node) {
    return reinterpret_cast<SomeNode*>(reinterpret_cast<std::uintptr_t>(node) +
                                       static_cast<std::size_t>(mask & sizeof(Node)));
  }

  SearchResult result_;
  StateSet seen_;
  RecentStates recent_;
  std::size_t oldest_ = 0;                   // the first state that can still be met again
  std::unique_ptr<Tries> tries_{new Tries};  // make_unique would clear it, and so touch all of its memory
  Buffer<Node> layer_;
  Buffer<Node> nextLayer_;
  std::size_t nextSize_ = 0;
};

}  // namespace gridlock
