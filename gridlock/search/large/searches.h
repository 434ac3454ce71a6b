// The three kinds of search that take turns on a board. Each is a series of sweeps, one way round.
#pragma once

#include "gridlock/search/large/findings.h"
#include "gridlock/search/large/sweep.h"

namespace gridlock {

class Search {
 public:
  Search(Findings& findings, Way way) : findings_(findings), way_(way) {}
  virtual ~Search() = default;

  // Takes one layer of its sweep. Throws a Limit or std::bad_alloc, and the sweep must then be dropped.
  void advance(const Allowance& allowance);
  // It begins anew on its next turn.
  virtual void dropSweep() { sweep_.reset(); }
  // Its sweep has taken too much memory.
  virtual void giveUp() { hasGivenUp_ = true; }
  virtual bool isOver() const { return hasGivenUp_; }

  // With a guess at its next layer, which may be far larger than all before it.
  double workAfterTurn() const;
  virtual std::uint64_t bytes() const { return sweep_ ? sweep_->bytes() : 0; }

 protected:
  virtual void beginSweep() = 0;
  virtual void concludeSweep() = 0;
  virtual Solution solutionOfSweep() const { return sweep_->board().solutionOf(*sweep_->steps()); }
  // The most that a solution may cost, and still be of use (cut 17).
  virtual int usefulBudget() const { return findings_.bestCost() - 1; }

  Findings& findings_;
  Way way_;
  std::optional<Sweep> sweep_;

 private:
  std::uint64_t work_ = 0;
  bool hasGivenUp_ = false;
};

// Sweeps with a larger budget each time. Each rules out all solutions within its budget, or finds a shortest one.
class ProofSearch : public Search {
 public:
  using Search::Search;

  // It then tries smaller budgets, while they can tell something new.
  void giveUp() override { maxBudget_ = std::min(maxBudget_, (findings_.atLeast() + budget_ + 1) / 2) - 1; }
  bool isOver() const override { return maxBudget_ < findings_.atLeast(); }

  // Only the faster way round leads. The other goes on with small budgets, to see how its work grows.
  void setLeading(bool isLeading) { isLeading_ = isLeading; }
  // These two are guesses. The work is 0 before there is anything to tell it by.
  double growthPerMove() const;
  double workToRuleOut(int budget) const;

 private:
  struct Effort {
    int budget;
    double work;
  };

  void beginSweep() override;
  void concludeSweep() override;
  int nextBudget() const;

  std::vector<Effort> efforts_;  // of the sweeps that have ended
  int budget_ = 0;
  int maxBudget_ = kMaxCost;
  bool isLeading_ = false;
  bool isNarrow_ = false;
};

// Beams, each wider than the last. After one has found a solution, the next has walls in place of the blocks that this
// never moves. Then there are far fewer moves to waste, and the chains tell much more.
class BeamSearch : public Search {
 public:
  using Search::Search;

  void dropSweep() override;
  std::uint64_t bytes() const override { return Search::bytes() + (part_ ? part_->book().bytes() : 0); }

 private:
  void beginSweep() override;
  void concludeSweep() override;
  int usefulBudget() const override;

  std::size_t width_ = 1;
  std::optional<Solution> toShorten_;
  std::optional<SplitBoard> part_;  // with only the blocks of that solution
};

// One sweep in which slides along rows are free, and there is no budget. A price list is then only a set of
// arrangements, so most boards that have no solution run out of states soon.
class ReachSearch : public Search {
 public:
  using Search::Search;

  bool isOver() const override { return Search::isOver() || findings_.found().solution; }

 private:
  void beginSweep() override;
  void concludeSweep() override;
  Solution solutionOfSweep() const override;
  int usefulBudget() const override { return kNoBudget; }
};

}  // namespace gridlock
