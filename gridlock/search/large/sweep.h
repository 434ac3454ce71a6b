// One search for a solution within a budget. It is breadth-first: a *layer* has the states that have cost the same so
// far. Read split_board.h first.
//
// It leaves out four things, and gridlock/docs/proofs.md shows that it still finds a shortest solution.
//   - A state whose chains all cost more than is left, and a step that begins no shortest solution (chains.h).
//   - A state that a kept one dominates (state_store.h).
//   - After a step of block b, a step of an earlier block a, if a and then b lead to a state that dominates.
//   - After a step of block b, another of b, if one step in place of both leads to a state that dominates.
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

  void takeResultsOf(Shard& shard, WorkCounter& counter);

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
