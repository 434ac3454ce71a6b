#include "gridlock/search/large/chains.h"

#include <algorithm>
#include <cstdlib>

namespace gridlock {

int Chains::cheapest(int least, int budget) {
  least_ = least;
  const bool endedEarly = search(Goal::kCheapest, budget);
  return endedEarly && cheapest_ == kOverBudget ? budget : cheapest_;
}

Chains::Choice Chains::choiceWithin(int budget, bool isChoosy) {
  firstMoves_ = {};
  if (search(isChoosy ? Goal::kFirstMoves : Goal::kAnyChain, budget)) return Choice::kAnyMove;
  if (cheapest_ != kOverBudget) return Choice::kSomeMoves;
  return leastOverBudget_ == kOverBudget ? Choice::kNoSolution : Choice::kNoMove;
}

// Goes through the chains within the budget. This, and each function that it calls in turn, returns true to end early:
// at a chain that is cheap enough to settle the question, or to give up, which claims nothing.
bool Chains::search(Goal goal, int budget) {
  constexpr int kMaxSlides = 5000;  // the choices can multiply
  goal_ = goal;
  budget_ = budget;
  cheapest_ = kOverBudget;
  slidesAllowed_ = slidesMade_ + kMaxSlides;
  leastOverBudget_ = kOverBudget;
  const int shift = position_.shiftToExit();
  const Position::Piece& target = position_[kTarget];
  if (target.position + shift < target.low || target.position + shift > target.high) return false;
  demands_[0] = {};
  demandCount_ = 1;
  plans_[kTarget].demands = 1;
  return meetBy(0, shift < 0 ? kBack : kAhead, {std::abs(shift), 1}, 1);
}

// Meets this demand and all that follow it, in each way.
bool Chains::meetFrom(std::size_t index, int cost) {
  for (; index < demandCount_; ++index) {
    const std::array<Slide, 2> ways = waysToMeet(index);
    const Plan& plan = plans_[demands_[index].block];
    const auto isPlanned = [&](Direction direction) {
      const Slide& planned = plan.slides[direction];
      const Slide& way = ways[direction];
      return way.moves > 0 && planned.moves >= way.moves && planned.distance >= way.distance;
    };
    if (isPlanned(kBack) || isPlanned(kAhead)) continue;
    const bool canGoBack = ways[kBack].moves > 0;
    const bool canGoAhead = ways[kAhead].moves > 0;
    if (canGoBack && canGoAhead && !demands_[index].hasWaited) return meetLater(index, cost);
    if (canGoBack && meetBy(index, kBack, ways[kBack], cost)) return true;
    return canGoAhead && meetBy(index, kAhead, ways[kAhead], cost);
  }
  return takeChain(cost);
}

inline std::array<Chains::Slide, 2> Chains::waysToMeet(std::size_t index) const {
  const Demand& demand = demands_[index];
  const Position::Piece& piece = position_[demand.block];
  std::array<Slide, 2> ways{Slide{piece.end() - demand.along, 1}, Slide{demand.along + 1 - piece.position, 1}};
  std::array<bool, 2> isPossible{piece.position - ways[kBack].distance >= piece.low,
                                 piece.position + ways[kAhead].distance <= piece.high};
  const Demand& cause = demands_[demand.cause];
  if (position_[cause.block].lane == piece.lane) isPossible[cause.direction == kBack ? kAhead : kBack] = false;

  // If the block is in the way of its own slide, by a chain of others, it must make another and shorter one first.
  const bool hasSlid = plans_[demand.block].moves() > 0;
  for (std::size_t at = index; hasSlid && at != 0;) {
    at = demands_[at].cause;
    const Demand& later = demands_[at];
    if (later.block != demand.block) continue;
    ++ways[later.direction].moves;
    if (ways[later.direction].distance >= later.distance) isPossible[later.direction] = false;
  }
  if (!isPossible[kBack]) ways[kBack].moves = 0;
  if (!isPossible[kAhead]) ways[kAhead].moves = 0;
  return ways;
}

// Puts a demand that has a choice behind the others, so that those that have none are met once, and not for each
// choice.
bool Chains::meetLater(std::size_t index, int cost) {
  if (demandCount_ == kMaxDemands) return true;
  demands_[demandCount_] = demands_[index];
  demands_[demandCount_].hasWaited = true;
  ++demandCount_;
  const bool endedEarly = meetFrom(index + 1, cost);
  --demandCount_;
  return endedEarly;
}

// Meets a demand in one way, and then all that follow. Leaves the plans as it found them.
bool Chains::meetBy(std::size_t index, Direction direction, Slide slide, int cost) {
  ++slidesMade_;
  if (slidesMade_ > slidesAllowed_ || demandCount_ + kMaxSide > kMaxDemands) return true;
  Demand& demand = demands_[index];
  demand.direction = direction;
  demand.distance = static_cast<std::uint8_t>(slide.distance);
  const Position::Piece& piece = position_[demand.block];
  Plan& plan = plans_[demand.block];
  const Slide before = plan.slides[direction];
  const Slide after{std::max(before.distance, slide.distance), std::max(before.moves, slide.moves)};
  cost += metric_ == Metric::kMoves ? after.moves - before.moves : after.distance - before.distance;
  if (plan.moves() == 0) --cost;  // its first move was counted when it was demanded

  // An earlier slide has demanded the nearer cells already. A slide that must come before that one demands them again.
  const int near = slide.moves > 1 ? 0 : std::min(before.distance, slide.distance);
  const LaneMask crossed = direction == kBack ? laneSpan(piece.position - slide.distance, piece.position - near)
                                              : laneSpan(piece.end() + near, piece.end() + slide.distance);
  const std::size_t oldCount = demandCount_;
  cost += addDemands(index, crossed & position_.taken(piece.lane));

  bool endedEarly = false;
  if (cost > budget_) {
    leastOverBudget_ = std::min(leastOverBudget_, cost);
  } else {
    plan.slides[direction] = after;
    endedEarly = meetFrom(index + 1, cost);
    plan.slides[direction] = before;
  }
  for (std::size_t i = oldCount; i < demandCount_; ++i) --plans_[demands_[i].block].demands;
  demandCount_ = oldCount;
  return endedEarly;
}

// Returns the number of blocks that are new to the chain.
inline int Chains::addDemands(std::size_t cause, LaneMask cells) {
  const Position::Piece& mover = position_[demands_[cause].block];
  int newBlocks = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int along = firstIn(cells);
    const std::uint8_t owner = position_.ownerAt(mover.lane, along);
    const int ownersCell = position_[owner].lane == mover.lane ? along : mover.across();
    demands_[demandCount_] = {
        owner, static_cast<std::uint8_t>(ownersCell), static_cast<std::uint16_t>(cause), false, kBack, 0};
    ++demandCount_;
    newBlocks += plans_[owner].demands == 0 ? 1 : 0;
    ++plans_[owner].demands;
  }
  return newBlocks;
}

// Every demand is met.
bool Chains::takeChain(int cost) {
  cheapest_ = std::min(cheapest_, cost);
  if (goal_ == Goal::kCheapest) {
    budget_ = cost - 1;
    return cost <= least_;
  }
  const int left = budget_ - cost;
  if (left > 1 || goal_ == Goal::kAnyChain) return true;
  for (std::size_t i = 0; i < demandCount_; ++i) {
    const std::size_t block = demands_[i].block;
    if (left == 0) {
      allowOwnMoves(block);
      continue;
    }
    firstMoves_[block] = UINT16_MAX;
    allowFirstOutsider(block, kBack);
    allowFirstOutsider(block, kAhead);
  }
  return false;
}

void Chains::allowOwnMoves(std::size_t block) {
  const Plan& plan = plans_[block];
  const int position = position_[block].position;
  const bool movesOnce = metric_ == Metric::kMoves && plan.moves() == 1;  // then it must go all the way at once
  LaneMask ends = 0;
  if (plan.slides[kBack].moves > 0) ends |= laneSpan(0, position + 1 - (movesOnce ? plan.slides[kBack].distance : 1));
  if (plan.slides[kAhead].moves > 0) ends |= kWholeLane << (position + (movesOnce ? plan.slides[kAhead].distance : 1));
  firstMoves_[block] |= static_cast<std::uint16_t>(ends);
}

void Chains::allowFirstOutsider(std::size_t block, Direction direction) {
  if (plans_[block].slides[direction].moves == 0) return;
  const Position::Piece& piece = position_[block];
  const LaneMask way =
      direction == kBack ? laneSpan(piece.low, piece.position) : laneSpan(piece.end(), piece.high + piece.length);
  for (LaneMask cells = way & position_.taken(piece.lane); cells != 0;) {
    const int nearest = direction == kBack ? lastIn(cells) : firstIn(cells);
    cells ^= LaneMask{1} << nearest;
    const std::uint8_t owner = position_.ownerAt(piece.lane, nearest);
    if (plans_[owner].demands > 0) continue;
    firstMoves_[owner] = UINT16_MAX;
    return;
  }
}

}  // namespace gridlock
