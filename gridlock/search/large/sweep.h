// One search for a solution within a budget. It is breadth-first: a *layer* has the states that have cost the same so
// far. Read split_board.h first.
//
// It leaves out four things.
//   1. A state whose chains all cost more than is left, and a step that begins no shortest solution (chains.h).
//   2. A state that a kept one dominates (state_store.h).
//   3. After a step of block b, a step of an earlier block a, if a and then b lead to a state that dominates.
//   4. After a step of block b, another of b, if one step in place of both leads to a state that dominates.
//
// Why no solution is missed. Say that a state is *good* if a shortest solution can go on from it, within the budget. A
// state that dominates a good one is good, and rule 1 drops no good state. We show that whenever a step from a kept
// state leads to a good state, some kept state dominates that. Suppose not, and of the steps that fail take one that
// leads to the lowest cost, then one of the latest block, then one from the lowest cost.
//   - Rule 2 did not drop it, since then it is dominated. Nor did rule 4, as the single step would fail too, and
//   sooner.
//   - So rule 3 did. The step of a from the parent leads to a good state at a lower cost, so a kept state dominates
//     that. From there the step of b leads to a state that dominates ours. But b is later than a, so that step does not
//     fail. Then nor does ours.
// The start is kept, so step by step a shortest solution is followed to the exit.
//
// A sweep of limited width is a beam: each layer keeps only the states with the cheapest chains. It proves nothing.
//
// The states are dealt out to shards by their positions. In a layer each shard is one thread's, and their results are
// joined in order. So nothing depends on the number of threads.
#pragma once

#include <map>

#include "gridlock/search/large/shard.h"

namespace gridlock {

// A kept state has 16 bits for its cost. No search gets near this before its memory ends.
constexpr int kMaxCost = kNever / 4;

// What one layer may use.
struct Allowance {
  std::size_t threads = 1;
  std::uint64_t moreBytes = UINT64_MAX;
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
};

class Sweep {
 public:
  Sweep(SplitBoard& board, int budget, std::size_t width = kNoWidth);

  // Takes the next layer. Throws a Limit or std::bad_alloc, and is then of no more use.
  void advance(const Allowance& allowance);
  bool hasEnded() const { return hasNoSolution_ || layers_.empty() || layers_.begin()->first > budget_; }

  // A solution lowers it to less than its own cost.
  int budget() const { return budget_; }
  void lowerBudget(int budget) { budget_ = std::min(budget_, budget); }

  const SplitBoard& board() const { return board_; }
  // Those of the cheapest solution so far.
  const std::optional<std::vector<Step>>& steps() const { return steps_; }
  // It has met a state that has no chain at any cost.
  bool hasNoSolution() const { return hasNoSolution_; }

  // By this the searches take turns. Time would give other bytes on each run.
  std::uint64_t work() const { return work_; }
  std::size_t triesInNextLayer() const;
  std::uint64_t bytes() const;

 private:
  using Layer = std::vector<std::vector<Try>>;  // for each shard

  void takeResultsOf(Shard& shard);

  SplitBoard& board_;
  int budget_;
  std::size_t width_;  // of a shard
  std::deque<Shard> shards_;
  std::map<int, Layer> layers_;  // by cost
  std::optional<std::vector<Step>> steps_;
  bool hasNoSolution_ = false;
  std::uint64_t work_ = 0;
};

}  // namespace gridlock
