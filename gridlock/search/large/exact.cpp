#include "gridlock/search/large/exact.h"

#include <utility>

namespace gridlock {

ExactSearch::ExactSearch(const Board& board, int firstLevel, const Job& job)
    : explorer_(board, job), level_(firstLevel) {
  waiting_[level_].emplace_back();
}

std::uint64_t ExactSearch::bytes() const {
  std::uint64_t tries = 0;
  for (const auto& [level, ofLevel] : waiting_) tries += ofLevel.size();
  return explorer_.bytesWith(triesInBatch()) + tries * (sizeof(Try) + 1);  // a deque has its own bookkeeping
}

// Threads need large batches. But the newest states are likely the nearest to the exit, so on an easy board each level
// begins with small batches, which follow them at once.
std::size_t ExactSearch::triesInBatch() const {
  constexpr std::uint64_t kWorkPerTry = 400;  // a batch is then about a tenth of the work so far
  constexpr std::uint64_t kMinBatch = 8;
  const std::uint64_t workSoFar = work() < kEasyWork ? work() - workBeforeLevel_ : work();
  const std::uint64_t tries = workSoFar / kWorkPerTry;
  return static_cast<std::size_t>(std::clamp<std::uint64_t>(tries, kMinBatch, Explorer::kMaxBatch));
}

void ExactSearch::advance(int enough) {
  std::deque<Try>& tries = waiting_.at(level_);
  const auto first = tries.end() - static_cast<std::ptrdiff_t>(std::min(triesInBatch(), tries.size()));
  std::vector<Try> batch(first, tries.end());
  tries.erase(first, tries.end());
  const auto visit = [this](auto&&... arguments) { examine(arguments...); };
  for (const Children& children : explorer_.makeTries<Children>(std::move(batch), visit)) {
    if (children.solvedBy) {
      solution_ = explorer_.tree().movesThrough(*children.solvedBy);
      return;
    }
    if (children.hasNoSolution) return waiting_.clear();
    keep(children, enough);
  }
  if (tries.empty()) startNextLevel(enough);
}

void ExactSearch::examine(Children& children, Try next, const Arrival& arrival, const Position& position,
                          Chains& chains) const {
  if (position.shiftToExit() == 0) {
    children.solvedBy = next;
    return;
  }
  const Chains::Choice choice = chains.choiceWithin(level_ - arrival.cost, isLoose_);
  if (choice == Chains::Choice::kNoSolution) {
    children.hasNoSolution = true;  // moves can be taken back, so if one state has none, none has
  } else if (choice == Chains::Choice::kNoMove) {
    children.list.push_back({next, arrival.cost + chains.leastOverBudget(), children.steps.size()});
  } else {
    const bool isAnyMove = choice == Chains::Choice::kAnyMove;
    // The last try is made first. That should move an early block, after which the fewest moves are skipped.
    for (std::size_t block = position.blockCount(); block-- > 0;) {
      const LaneMask wanted = isAnyMove ? kWholeLane : chains.firstMovesOf(block);
      if (wanted != 0) position.addSteps(block, wanted, arrival.origin.step, explorer_.metric(), children.steps);
    }
    children.list.push_back({next, isAnyMove ? kNever : level_ + 1, children.steps.size()});
  }
}

// Its index in the tree, or nothing if it is there already by a path that is as short.
std::optional<std::uint32_t> ExactSearch::keepStateOf(const Try& made) {
  StateTree& tree = explorer_.tree();
  return made.hasMove() ? tree.add(tree.arrivalOf(made)) : made.parent;
}

// A state that has nothing to try yet is not kept. The try that led to it waits instead.
void ExactSearch::keep(const Children& children, int enough) {
  std::deque<Try>& triesNow = waiting_.at(level_);
  std::size_t stepsEnd = 0;
  for (const Child& child : children.list) {
    const std::size_t stepsStart = std::exchange(stepsEnd, child.stepsEnd);
    const bool comesBack = child.comeBackAt != kNever;
    Try again = child.reachedBy;
    if (stepsStart < stepsEnd || !comesBack) {
      const std::optional<std::uint32_t> index = keepStateOf(again);
      if (!index) continue;
      for (std::size_t i = stepsStart; i < stepsEnd; ++i) triesNow.push_back({*index, children.steps[i], comesBack});
      again = {*index};
    }
    if (child.comeBackAt < enough && !again.willRecur) waiting_[child.comeBackAt].push_back(again);
  }
}

void ExactSearch::startNextLevel(int enough) {
  waiting_.erase(level_);
  level_ = waiting_.empty() ? enough : waiting_.begin()->first;
  // The first levels of any board grow fast. And choosing moves slows the growth, so it takes less to stay loose.
  double looseGrowth = isLoose_ ? 1.5 : 2.1;
  if (work() < kEasyWork) looseGrowth = 4;
  isLoose_ = static_cast<double>(work()) > looseGrowth * static_cast<double>(workBeforeLevel_);
  workBeforeLevel_ = work();
}

}  // namespace gridlock
