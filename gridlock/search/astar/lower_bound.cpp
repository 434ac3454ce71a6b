#include "gridlock/search/astar/lower_bound.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridlock {

LowerBound::LowerBound(const Board& board, const Owners& owners, Metric metric)
    : board_(board), owners_(owners), metric_(metric) {
  for (const Block& block : board.blocks) {
    const auto room = [&](int along, int step) {
      int cells = 0;
      for (; along >= 0 && along < board.laneLength(block); along += step) {
        const std::uint8_t owner = owners[indexOf(block.cellAt(along))];
        if (owner == kWall) break;
        cells += owner == kEmptyCell || !board.blocks[owner].sharesLaneWith(block) ? 1 : 0;
      }
      return cells;
    };
    ranges_.push_back({block.position - room(block.position - 1, -1), block.position + room(block.end(), 1)});
  }
}

std::optional<int> LowerBound::boundAbove(int budget) {
  constexpr int kMaxSteps = 5000;  // the choices can multiply, so give up after this many
  const int shift = board_.moveToExit().shift;
  const Block& target = board_.blocks[kTarget];
  if (shift == 0) return std::nullopt;
  if (target.position + shift < ranges_[kTarget][kBack] || target.position + shift > ranges_[kTarget][kAhead])
    return kNever;
  budget_ = budget;
  minOver_ = kNever;
  stepsLeft_ = kMaxSteps;
  plans_.assign(board_.blocks.size(), {});
  plans_[kTarget].isCounted = true;
  demands_.assign(1, {kTarget, 0, 0, kEither, 0});
  return slide(0, shift < 0 ? kBack : kAhead, std::abs(shift), 1, 1) ? std::nullopt : std::optional(minOver_);
}

// Whether this demand and all after it can be met within the budget.
bool LowerBound::meet(std::size_t index, int cost) {
  if (index == demands_.size() || --stepsLeft_ < 0) return true;
  const Demand demand = demands_[index];
  const Block& block = board_.blocks[demand.block];
  const std::array<int, 2> distance{block.end() - demand.along, demand.along + 1 - block.position};
  std::array<bool, 2> can{block.position - distance[kBack] >= ranges_[demand.block][kBack],
                          block.position + distance[kAhead] <= ranges_[demand.block][kAhead]};
  const Demand& cause = demands_[demand.cause];
  if (block.sharesLaneWith(board_.blocks[cause.block])) can[cause.direction == kBack ? kAhead : kBack] = false;

  // If the block is in the way of its own slide, by a chain of others, it must make another and shorter one first.
  std::array<int, 2> moves{1, 1};
  for (std::size_t at = index; at != 0;) {
    const Demand& later = demands_[at = demands_[at].cause];
    if (later.block != demand.block) continue;
    ++moves[later.direction];
    if (distance[later.direction] >= later.distance) can[later.direction] = false;
  }
  const Plan& plan = plans_[demand.block];
  for (const Direction direction : {kBack, kAhead}) {
    if (can[direction] && plan.distance[direction] >= distance[direction] && plan.moves[direction] >= moves[direction])
      return meet(index + 1, cost);
  }
  return (can[kBack] && slide(index, kBack, distance[kBack], moves[kBack], cost)) ||
         (can[kAhead] && slide(index, kAhead, distance[kAhead], moves[kAhead], cost));
}

// Meets a demand in one way, and then all that follow. Leaves the plans as it found them.
bool LowerBound::slide(std::size_t index, Direction direction, int distance, int moves, int cost) {
  demands_[index].direction = direction;
  demands_[index].distance = distance;
  const Block& block = board_.blocks[demands_[index].block];
  Plan& plan = plans_[demands_[index].block];
  const Plan before = plan;
  plan.distance[direction] = std::max(plan.distance[direction], distance);
  plan.moves[direction] = std::max(plan.moves[direction], moves);
  cost += metric_ == Metric::kMoves ? plan.moves[direction] - before.moves[direction]
                                    : plan.distance[direction] - before.distance[direction];
  if (before.moves[kBack] + before.moves[kAhead] == 0) --cost;  // its first move was counted when it was demanded

  const std::size_t count = demands_.size();
  std::array<std::uint8_t, kMaxSide> counted{};
  std::size_t newlyCounted = 0;
  // An earlier slide has demanded the nearer cells already. A slide that must come before that one demands them again.
  for (int step = moves > 1 ? 1 : before.distance[direction] + 1; step <= distance; ++step) {
    const Cell cell = block.cellAt(direction == kBack ? block.position - step : block.end() - 1 + step);
    const std::uint8_t owner = owners_[indexOf(cell)];
    if (owner == kEmptyCell) continue;
    demands_.push_back({owner, board_.blocks[owner].alongOf(cell), index, kEither, 0});
    if (!std::exchange(plans_[owner].isCounted, true)) counted[newlyCounted++] = owner;
  }
  cost += static_cast<int>(newlyCounted);
  if (cost > budget_) minOver_ = std::min(minOver_, cost);
  const bool isMet = cost <= budget_ && meet(index + 1, cost);
  while (newlyCounted > 0) plans_[counted[--newlyCounted]].isCounted = false;
  demands_.resize(count);
  plan = before;
  return isMet;
}

}  // namespace gridlock
