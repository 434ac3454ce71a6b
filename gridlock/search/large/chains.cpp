#include "gridlock/search/large/chains.h"

#include <algorithm>
#include <cstdlib>

namespace gridlock {
namespace {

// For each cell in turn, the vertical block on it leaves, or else the row clears it and a block crosses it.
int costToMeetInTurn(const PriceList* list, const unsigned* cells, std::size_t count) {
  int cost = 0;
  for (std::size_t i = 0;; ++i) {
    const bool isCovered = hasCell(list->covered(), cells[i]);
    if (!isCovered) cost += list->costToClear(cells[i]);
    if (i + 1 == count || cost >= kNever) return cost;
    list = isCovered ? list->toggled(cells[i]) : list->crossed(cells[i]);
  }
}

}  // namespace

int Chains::cheapest(const State& state, int budget) {
  const End end = search(state, Goal::kCheapest, budget);
  return end == End::kGaveUp && cheapest_ == kNever ? budget : cheapest_;
}

Chains::Choice Chains::choiceWithin(const State& state, int budget) {
  std::fill_n(firstMoves_.begin(), board_.verticals().size(), 0);
  payingRows_ = 0;
  if (search(state, Goal::kFirstMoves, budget) != End::kTriedAll) return Choice::kAnyMove;
  if (cheapest_ != kNever) return Choice::kSomeMoves;
  return wasOverBudget_ ? Choice::kNoMove : Choice::kNoSolution;  // cuts 11 and 12
}

// Goes through the chains within the budget.
Chains::End Chains::search(const State& state, Goal goal, int budget) {
  state_ = &state;
  goal_ = goal;
  budget_ = budget;
  cheapest_ = kNever;
  wasOverBudget_ = false;
  work_ = 0;
  demandCount_ = 0;
  demands_[0] = {};
  // A fill of one size is the quickest, and the next block of the column writes over what is too much.
  for (std::size_t i = 0; i < board_.verticals().size(); ++i)
    std::fill_n(&owners_[board_.verticals()[i].column][state.positions[i]], kMaxSide, static_cast<std::uint8_t>(i));
  if (!board_.stepToExit()) {
    addDemand(0, kOfRow, board_.targetRow(), kExit);
    return meetByRow(0, 0);
  }
  const auto [target, exit] = *board_.stepToExit();
  if (exit < board_.verticals()[target].low || exit > board_.verticals()[target].high) return End::kTriedAll;  // cut 2
  const int shift = exit - state.positions[target];
  const int cost = addDemand(0, target, kMaxSide, 0);
  const End end = meetBySlide(0, shift < 0 ? kUp : kDown, {static_cast<std::uint8_t>(std::abs(shift)), 1}, cost);
  dropDemandsFrom(0);
  return end;
}

// Meets this demand and all that follow it, in each way. It leaves demands behind, which its caller drops.
Chains::End Chains::meetFrom(std::size_t index, int cost) {
  for (; index < demandCount_; ++index) {
    const Demand& demand = demands_[index];
    if (demand.vertical == kOfRow) {
      const PriceList& list = *state_->rows[demand.row];
      if (list.costToClear(demand.column) <= bills_[demand.row].cost) continue;
      if (list.clearingsOf(demand.column).size() > 1 && putOff(index)) continue;
      return meetByRow(index, cost);
    }
    const std::array<Slide, 2> slides = slidesToMeet(index);
    if (plans_[demand.vertical].hasOneOf(slides)) continue;
    if (slides[kUp].moves > 0 && slides[kDown].moves > 0 && putOff(index)) continue;
    return meetByEachSlide(index, slides, cost);
  }
  return takeChain(cost);
}

inline Chains::End Chains::meetByEachSlide(std::size_t index, std::array<Slide, 2> slides, int cost) {
  const End end = slides[kUp].moves > 0 ? meetBySlide(index, kUp, slides[kUp], cost) : End::kTriedAll;
  return slides[kDown].moves > 0 && end == End::kTriedAll ? meetBySlide(index, kDown, slides[kDown], cost) : end;
}

// A demand that has a choice goes behind the others, once. Then those that have none are not met anew for each choice.
inline bool Chains::putOff(std::size_t index) {
  const Demand& demand = demands_[index];
  if (demand.hasWaited || index + 1 == demandCount_ || demandCount_ == kMaxDemands) return false;
  addDemand(demand.cause, demand.vertical, demand.row, demand.column);
  demands_[demandCount_ - 1].hasWaited = true;
  return true;
}

inline std::array<Chains::Slide, 2> Chains::slidesToMeet(std::size_t index) const {
  const Demand& demand = demands_[index];
  const Vertical& vertical = board_.verticals()[demand.vertical];
  const unsigned position = state_->positions[demand.vertical];
  const auto up = static_cast<std::uint8_t>(position + vertical.length - demand.row);
  const auto down = static_cast<std::uint8_t>(demand.row + 1U - position);
  std::array<Slide, 2> slides{Slide{up, 1}, Slide{down, 1}};
  std::array<bool, 2> isPossible{position >= vertical.low + up, position + down <= vertical.high};  // cut 2

  // Cut 5. If the block is in the way of its own slide, by a chain of others, it must make another move first.
  const bool hasSlid = plans_[demand.vertical].moves() > 0;
  for (std::size_t at = index; hasSlid && at != 0;) {
    at = demands_[at].cause;
    const Demand& later = demands_[at];
    if (later.vertical != demand.vertical) continue;
    ++slides[later.direction].moves;
    if (slides[later.direction].distance >= later.distance) isPossible[later.direction] = false;
  }
  if (!isPossible[kUp]) slides[kUp].moves = 0;
  if (!isPossible[kDown]) slides[kDown].moves = 0;
  return slides;
}

inline bool Chains::mustGiveUp() const {
  constexpr std::uint64_t kMaxWork = 5000;  // the choices can multiply
  return work_ > kMaxWork || demandCount_ + kMaxSide > kMaxDemands;
}

inline bool Chains::fits(int cost) {
  if (cost <= budget_) return true;
  wasOverBudget_ = wasOverBudget_ || cost < kNever;
  return false;
}

// Meets a demand in one way, and then all that follow. Leaves the plans and the bills as it found them.
Chains::End Chains::meetBySlide(std::size_t index, Direction direction, Slide slide, int cost) {
  ++work_;
  if (mustGiveUp()) return End::kGaveUp;
  Demand& demand = demands_[index];
  demand.direction = direction;
  demand.distance = slide.distance;
  const Vertical& vertical = board_.verticals()[demand.vertical];
  const unsigned position = state_->positions[demand.vertical];
  Plan& plan = plans_[demand.vertical];
  const Slide before = plan.slides[direction];
  const Slide after{std::max(before.distance, slide.distance), std::max(before.moves, slide.moves)};
  cost += board_.countsCells() ? after.distance - before.distance : after.moves - before.moves;  // cut 4
  // Its first move was counted when it was demanded.
  if (plan.moves() == 0) --cost;

  const std::size_t oldCount = demandCount_;
  std::array<Bill, kMaxSide> oldBills;  // by their distance from the block
  const auto rowAt = [&](unsigned cells) {
    return direction == kUp ? position - cells : position + vertical.length - 1 + cells;
  };
  // An earlier slide has demanded the nearer cells already. A slide that must come before that one demands them again.
  const unsigned first = slide.moves > 1 ? 1 : before.distance + 1U;
  unsigned end = first;
  for (; end <= slide.distance && cost <= budget_; ++end) {
    oldBills[end] = bills_[rowAt(end)];
    cost += demandCell(index, rowAt(end), vertical.column);
  }
  plan.slides[direction] = after;
  const End outcome = fits(cost) ? meetFrom(index + 1, cost) : End::kTriedAll;
  plan.slides[direction] = before;
  for (unsigned cells = first; cells < end; ++cells) bills_[rowAt(cells)] = oldBills[cells];
  dropDemandsFrom(oldCount);
  return outcome;
}

Chains::End Chains::meetByRow(std::size_t index, int cost) {
  ++work_;
  if (mustGiveUp()) return End::kGaveUp;
  const Demand& demand = demands_[index];
  const std::vector<Clearing>& clearings = state_->rows[demand.row]->clearingsOf(demand.column);
  Bill& bill = bills_[demand.row];
  const int paid = bill.cost;
  const std::size_t oldCount = demandCount_;
  for (const Clearing& clearing : clearings) {  // cut 6
    bill.cost = std::max(paid, clearing.cost);
    int total = cost + bill.cost - paid;
    for (LaneMask rest = clearing.vacated; rest != 0; rest &= rest - 1) {
      const unsigned column = common::lowestBitIndex(rest);
      total += addDemand(index, owners_[column][demand.row], demand.row, column);
    }
    const End end = fits(total) ? meetFrom(index + 1, total) : End::kTriedAll;
    dropDemandsFrom(oldCount);
    bill.cost = paid;
    if (end != End::kTriedAll) return end;
  }
  return End::kTriedAll;
}

// A slide crosses the cell. Returns what that adds to the cost.
inline int Chains::demandCell(std::size_t cause, unsigned row, unsigned column) {
  const PriceList& list = *state_->rows[row];
  if (hasCell(list.covered(), column)) return addDemand(cause, owners_[column][row], row, column);
  const int costNow = list.costToClear(column);
  if (costNow == 0 && list.crossed(column) == &list) return 0;  // no arrangement gains by standing on the cell
  Bill& bill = bills_[row];
  const int paid = bill.cost;
  if (bill.cellCount < PriceList::kMaxCellsToCross && !hasCell(bill.cells, column)) {
    bill.cells |= static_cast<std::uint16_t>(laneCell(column));
    ++bill.cellCount;
    bill.cost = std::max(paid, list.opened()->costToCross(bill.cells));  // cut 7
  }
  if (hasCell(demands_[cause].rowsOfBranch, row)) bill.cost = std::max(bill.cost, costInOrder(cause, row, column));
  if (bill.cost >= kNever) return kNever;
  if (costNow > bill.cost) addDemand(cause, kOfRow, row, column);
  return bill.cost - paid;
}

// Returns 1 for a vertical block that is new to the chain.
inline int Chains::addDemand(std::size_t cause, std::uint8_t vertical, unsigned row, unsigned column) {
  Demand& demand = demands_[demandCount_];
  demand.vertical = vertical;
  demand.row = static_cast<std::uint8_t>(row);
  demand.column = static_cast<std::uint8_t>(column);
  demand.hasWaited = false;
  demand.cause = static_cast<std::uint16_t>(cause);
  demand.rowsOfBranch = demands_[cause].rowsOfBranch | laneCell(row);
  ++demandCount_;
  if (vertical == kOfRow) return 0;
  ++plans_[vertical].demands;
  return plans_[vertical].demands == 1 ? 1 : 0;
}

inline void Chains::dropDemandsFrom(std::size_t index) {
  for (std::size_t i = index; i < demandCount_; ++i) {
    if (demands_[i].vertical != kOfRow) --plans_[demands_[i].vertical].demands;
  }
  demandCount_ = index;
}

// Cut 8. What the row pays to clear this cell, and then to meet each of its causes in the same row in turn. Until its
// turn comes, a vertical block among them stays. All others are taken to be gone.
int Chains::costInOrder(std::size_t cause, unsigned row, unsigned column) const {
  std::array<unsigned, kMaxSide + 2> columns;
  columns[0] = column;
  std::size_t count = 1;
  LaneMask cells = 0;
  for (std::size_t at = cause;; at = demands_[at].cause) {
    const Demand& demand = demands_[at];
    if (demand.row == row) {
      if (demand.column == column || hasCell(cells, demand.column)) return kNever;
      cells |= laneCell(demand.column);
      columns[count] = demand.column;
      ++count;
    }
    if (at == 0 || !hasCell(demands_[demand.cause].rowsOfBranch, row)) break;
  }
  const PriceList* const list = state_->rows[row];
  return costToMeetInTurn(list->without(list->covered() & ~cells), columns.data(), count);
}

// Every demand is met.
Chains::End Chains::takeChain(int cost) {
  cheapest_ = std::min(cheapest_, cost);
  if (goal_ == Goal::kCheapest) {
    budget_ = cost - 1;
    return End::kTriedAll;
  }
  const int spare = budget_ - cost;
  if (spare > 1) return End::kFoundLooseChain;
  for (std::size_t i = 0; i < demandCount_; ++i) {
    const std::uint8_t vertical = demands_[i].vertical;
    if (vertical != kOfRow) firstMoves_[vertical] |= spare == 0 ? plannedEndsOf(vertical) : kWholeLane;
  }
  if (spare == 1) allowOutsiders();
  return End::kTriedAll;
}

// Cut 9.
LaneMask Chains::plannedEndsOf(std::size_t vertical) const {
  const Plan& plan = plans_[vertical];
  const unsigned position = state_->positions[vertical];
  const bool movesOnce = !board_.countsCells() && plan.moves() == 1;  // then it must go all the way at once
  LaneMask ends = 0;
  if (plan.slides[kUp].moves > 0) ends |= laneSpan(0, position + 1 - (movesOnce ? plan.slides[kUp].distance : 1));
  if (plan.slides[kDown].moves > 0) ends |= kWholeLane << (position + (movesOnce ? plan.slides[kDown].distance : 1));
  return ends;
}

// Cut 10.
void Chains::allowOutsiders() {
  for (unsigned row = 0; row < board_.rowCount(); ++row) {
    if (bills_[row].cost > 0) payingRows_ |= laneCell(row);
  }
  const std::vector<Vertical>& verticals = board_.verticals();
  for (std::size_t lower = 1; lower < verticals.size(); ++lower) {
    if (verticals[lower - 1].column != verticals[lower].column) continue;
    if (plans_[lower - 1].slides[kDown].moves > 0) firstMoves_[lower] = kWholeLane;
    if (plans_[lower].slides[kUp].moves > 0) firstMoves_[lower - 1] = kWholeLane;
  }
}

LaneMask Chains::firstMovesOf(std::size_t index) const {
  const Vertical& vertical = board_.verticals()[index];
  const LaneMask rows = vertical.rowsAt(state_->positions[index]) & payingRows_;
  if (rows == 0) return firstMoves_[index];
  // Where it has left the lowest of them upward, or the highest downward.
  const LaneMask above = laneSpan(0, common::highestBitIndex(rows) + 1) >> vertical.length;
  const LaneMask below = kWholeLane << (common::lowestBitIndex(rows) + 1);
  return firstMoves_[index] | above | below;
}

}  // namespace gridlock
