#include "gridlock/search/large/searches.h"

#include <cmath>

namespace gridlock {

void Search::advance(const Allowance& allowance) {
  constexpr std::uint64_t kWorkToBegin = 500;
  if (!sweep_) {
    work_ += kWorkToBegin;
    beginSweep();
  }
  sweep_->lowerBudget(usefulBudget());
  const std::uint64_t workBefore = sweep_->work();
  if (!sweep_->hasEnded()) sweep_->advance(allowance);
  work_ += sweep_->work() - workBefore;
  if (sweep_->steps()) findings_.addSolution(solutionOfSweep());  // now, as a limit may end the sweep
  if (sweep_->hasNoSolution()) return findings_.ruleOutAll();
  if (!sweep_->hasEnded()) return;
  concludeSweep();
  dropSweep();
}

double Search::workAfterTurn() const {
  constexpr std::uint64_t kWorkOfAnyTurn = 30000;  // so an easy board is solved before the small shares begin
  constexpr std::uint64_t kWorkOfTry = 20;
  const std::size_t tries = sweep_ ? sweep_->triesInNextLayer() : 0;
  return static_cast<double>(work_ + kWorkOfAnyTurn + kWorkOfTry * tries);
}

double ProofSearch::growthPerMove() const {
  constexpr double kUsualGrowth = 3;
  constexpr double kLeastGrowth = 1.02;
  constexpr std::size_t kSweepsToTell = 3;
  if (efforts_.size() < kSweepsToTell) return kUsualGrowth;
  const Effort& earlier = efforts_[efforts_.size() - kSweepsToTell];
  const Effort& last = efforts_.back();
  return std::max(std::pow(last.work / earlier.work, 1.0 / (last.budget - earlier.budget)), kLeastGrowth);
}

double ProofSearch::workToRuleOut(int budget) const {
  const auto grown = [&](Effort effort) { return effort.work * std::pow(growthPerMove(), budget - effort.budget); };
  const double byLastSweep = efforts_.empty() ? 0 : grown(efforts_.back());
  const double byThisSweep = sweep_ ? grown({budget_, static_cast<double>(sweep_->work())}) : 0;
  return std::max(byLastSweep, byThisSweep);
}

// Each sweep does the last one's work again, so it should take a few times as much.
int ProofSearch::nextBudget() const {
  constexpr double kWantedGrowth = 4;
  if (efforts_.empty()) return findings_.atLeast();
  const Effort& last = efforts_.back();
  const int lastRise = efforts_.size() < 2 ? 1 : last.budget - efforts_[efforts_.size() - 2].budget;
  const int farthest = last.budget + 2 * lastRise;  // the guess may be far too low
  int budget = last.budget + 1;
  while (budget < farthest && workToRuleOut(budget + 1) < kWantedGrowth * last.work) ++budget;
  return isLeading_ ? std::max(budget, findings_.atLeast()) : budget;
}

// On a loose board, most of what fits the budget leads to the exit. So a narrow sweep goes first.
void ProofSearch::beginSweep() {
  constexpr double kWorkForOneState = 50000;  // of the last sweep, so that the narrow one costs far less
  constexpr double kMaxWidth = 8;
  const double width = efforts_.empty() ? 1 : std::min(1 + efforts_.back().work / kWorkForOneState, kMaxWidth);
  budget_ = std::min(nextBudget(), maxBudget_);
  isNarrow_ = !isNarrow_ && budget_ >= findings_.atLeast();
  sweep_.emplace(findings_.splitBoard(way_, findings_.slidePrice()), budget_,
                 isNarrow_ ? static_cast<std::size_t>(width) : kNoWidth);
}

void ProofSearch::concludeSweep() {
  if (isNarrow_) return;
  findings_.ruleOutUpTo(sweep_->budget());  // cut 18
  efforts_.push_back({budget_, static_cast<double>(sweep_->work())});
}

// With no solution yet, a wider beam may go deeper.
int BeamSearch::usefulBudget() const {
  if (toShorten_) return static_cast<int>(costOf(*toShorten_, findings_.metric())) - 1;
  if (findings_.found().solution) return std::min(findings_.bestCost() - 1, kMaxCost);
  return findings_.atLeast() * 3 / 2 + 4 + 2 * static_cast<int>(common::highestBitIndex(width_));
}

void BeamSearch::beginSweep() {
  if (toShorten_) {
    part_.emplace(findings_.boardTaken(way_), findings_.slidePrice(), &*toShorten_);
    sweep_.emplace(*part_, usefulBudget(), 2 * width_);
    return;
  }
  // Cell by cell, a beam seldom gets to the exit. So the first solution is sought by moves, whatever is counted.
  const SlidePrice price = findings_.found().solution ? findings_.slidePrice() : SlidePrice::kOne;
  sweep_.emplace(findings_.splitBoard(way_, price), usefulBudget(), width_);
}

void BeamSearch::concludeSweep() {
  constexpr std::size_t kMaxWidth = 1 << 28;
  if (sweep_->steps()) {
    toShorten_ = sweep_->board().solutionOf(*sweep_->steps());
    return;
  }
  toShorten_.reset();
  width_ *= 4;
  if (width_ > kMaxWidth) giveUp();
}

void BeamSearch::dropSweep() {
  sweep_.reset();
  part_.reset();
}

void ReachSearch::beginSweep() { sweep_.emplace(findings_.splitBoard(way_, SlidePrice::kFree), kNoBudget); }

void ReachSearch::concludeSweep() {
  if (!sweep_->steps()) findings_.ruleOutAll();  // cut 19
}

// Free slides do not tell which of them are needed, so the steps are made again with prices.
Solution ReachSearch::solutionOfSweep() const {
  SplitBoard priced(findings_.boardTaken(way_), SlidePrice::kOne);
  return priced.solutionOf(*sweep_->steps());
}

}  // namespace gridlock
