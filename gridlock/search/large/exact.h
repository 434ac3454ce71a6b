// The exact search of a large board. It is A*: level L finds every solution that costs L, and the levels rise until one
// does. A state that was reached at cost g has a budget of L - g.
//
// It puts off two things until a higher level, and chains.h has the reasons why neither is needed sooner.
//   1. A state whose chains all cost more than its budget. It is not kept, and only the try that leads to it waits.
//   2. A move that begins no shortest solution within the budget.
// And it skips one. After a move of block b, it tries no move of an earlier block whose path does not touch that of b.
// Nor does b move again, but for one more cell the same way if cells are counted.
//
// Why no shorter solution is missed. Say that a state is *good* if it lies on a shortest solution, and let that cost L
// or less. The start is examined. Suppose that all good states at cost g are, and take a good state t at cost g + 1.
// Of the last moves that lead to it from such a state, take one of the latest block, a. Neither 1 nor 2 puts it off.
// If it were skipped, after a later block b, the two moves could swap, and b would be a last move too. And two moves of
// one block would make a shorter solution. So a is tried, and t is examined, whichever way its parent was reached. By
// induction level L reaches the exit, and so no higher level begins.
//
// It ends, since a state is kept anew only at a lower cost, and nothing is put off once its budget is large enough. If
// no try is left, there is no solution.
#pragma once

#include <deque>
#include <map>

#include "gridlock/search/large/explorer.h"

namespace gridlock {

class ExactSearch {
 public:
  static constexpr std::uint64_t kEasyWork = 1'000'000;  // some hundredths of a second

  // No solution may cost less than `firstLevel`, and the target must not start at the exit.
  ExactSearch(const Board& board, int firstLevel, const Job& job);

  // Makes some more tries. Nothing is kept for solutions that cost `enough` or more. Throws TimeIsUp.
  void advance(int enough);

  // No solution costs less than the level. Once it has ended, the level is the solution's cost, or else `enough`.
  int level() const { return level_; }
  bool hasEnded() const { return solution_ || waiting_.empty(); }
  const std::optional<Solution>& solution() const { return solution_; }

  std::uint64_t work() const { return explorer_.work(); }
  // Whether the work multiplies from level to level. Only then are moves put off: on a tight board nearly all of them
  // are needed in the end, and it is quicker to try them at once.
  bool isLoose() const { return isLoose_; }
  // About the most that it needs during the next `advance`.
  std::uint64_t bytes() const;

 private:
  // A state that has been examined.
  struct Child {
    Try reachedBy;
    int comeBackAt;  // the level at which more of its moves may be tried, or kNever
    std::size_t stepsEnd;
  };
  static constexpr int kNever = INT32_MAX;

  struct Children {
    std::vector<Child> list;
    std::vector<Step> steps;  // the moves to try now, of one child after another
    std::optional<Try> solvedBy;
    bool hasNoSolution = false;
  };

  std::size_t triesInBatch() const;
  void examine(Children& children, Try next, const Arrival& arrival, const Position& position, Chains& chains) const;
  std::optional<std::uint32_t> keepStateOf(const Try& made);
  void keep(const Children& children, int enough);
  void startNextLevel(int enough);

  Explorer explorer_;
  int level_;
  std::map<int, std::deque<Try>> waiting_;  // by level
  std::uint64_t workBeforeLevel_ = 0;
  bool isLoose_ = false;
  std::optional<Solution> solution_;
};

}  // namespace gridlock
