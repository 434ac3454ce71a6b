// What the searches of one board have found out together, and the split boards that they share.
#pragma once

#include <map>

#include "gridlock/search/finding.h"
#include "gridlock/search/large/split_board.h"

namespace gridlock {

// A board may be searched as it is, or turned. That can change the time a hundredfold, for better or worse.
enum class Way { kFewerVerticals, kMoreVerticals };

class Findings {
 public:
  Findings(const Board& board, Metric metric, const Finding& known);

  Metric metric() const { return metric_; }
  SlidePrice slidePrice() const { return metric_ == Metric::kCells ? SlidePrice::kPerCell : SlidePrice::kOne; }

  const Finding& found() const { return found_; }
  Finding stoppedAt(Limit limit) const { return {found_.solution, found_.atLeast, limit}; }
  int atLeast() const { return static_cast<int>(found_.atLeast); }
  // kNever while there is no solution.
  int bestCost() const { return bestCost_; }
  bool isSettled() const { return hasNoSolution_ || bestCost_ <= atLeast(); }

  // These four throw std::logic_error if a solution is then cheaper than what is ruled out.
  void addSolution(const Solution& solution);
  void ruleOutUpTo(int cost);
  void ruleOutByChains(const Allowance& allowance);
  void ruleOutAll();

  Board boardTaken(Way way) const;
  // It is made when it is first asked for.
  SplitBoard& splitBoard(Way way, SlidePrice slidePrice);
  std::uint64_t bytes() const;
  // No sweep may be left that uses one.
  void forgetSplitBoards() { splitBoards_.clear(); }

 private:
  void refuseContradiction() const;

  const Board& board_;
  Metric metric_;
  Finding found_;
  int bestCost_ = kNever;
  bool hasNoSolution_ = false;
  std::map<std::pair<Way, SlidePrice>, SplitBoard> splitBoards_;
};

}  // namespace gridlock
