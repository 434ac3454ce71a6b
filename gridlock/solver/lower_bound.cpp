#include "gridlock/solver/lower_bound.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridlock {

LowerBound::LowerBound(const Lot& lot, const Owners& owners, Metric metric)
    : lot_(lot), owners_(owners), metric_(metric) {
  for (const Block& block : lot.blocks) {
    const auto room = [&](int along, int step) {
      int cells = 0;
      for (; along >= 0 && along < lot.laneLength(block); along += step) {
        const std::uint8_t owner = owners[indexOf(spotOf(block, along))];
        if (owner == kWall) break;
        cells += owner == kNobody || !lot.blocks[owner].sharesLaneWith(block) ? 1 : 0;
      }
      return cells;
    };
    ranges_.push_back({block.position - room(block.position - 1, -1), block.position + room(block.end(), 1)});
  }
}

std::optional<int> LowerBound::boundAbove(int budget) {
  constexpr int kPatience = 5000;  // the choices can multiply, and then no bound is better than a late one
  const int shift = lot_.lastMove().shift;
  const Block& target = lot_.blocks[kTarget];
  if (shift == 0) return std::nullopt;
  if (target.position + shift < ranges_[kTarget][kBack] || target.position + shift > ranges_[kTarget][kAhead])
    return kNever;
  budget_ = budget;
  leastOver_ = kNever;
  patience_ = kPatience;
  plans_.assign(lot_.blocks.size(), {});
  plans_[kTarget].isCounted = true;
  demands_.assign(1, {kTarget, 0, 0, kEither, 0});
  return slide(0, shift < 0 ? kBack : kAhead, std::abs(shift), 1, 1) ? std::nullopt : std::optional(leastOver_);
}

// Whether this demand and all after it can be met within the budget.
bool LowerBound::meet(std::size_t index, int cost) {
  if (index == demands_.size() || --patience_ < 0) return true;
  const Demand demand = demands_[index];
  const Block& block = lot_.blocks[demand.block];
  const std::array<int, 2> distance{block.end() - demand.along, demand.along + 1 - block.position};
  std::array<bool, 2> can{block.position - distance[kBack] >= ranges_[demand.block][kBack],
                          block.position + distance[kAhead] <= ranges_[demand.block][kAhead]};
  const Demand& cause = demands_[demand.cause];
  if (block.sharesLaneWith(lot_.blocks[cause.block])) can[cause.way == kBack ? kAhead : kBack] = false;

  // If the block is in the way of its own slide, by a chain of others, it must make another and shorter one first.
  std::array<int, 2> moves{1, 1};
  for (std::size_t at = index; at != 0;) {
    const Demand& later = demands_[at = demands_[at].cause];
    if (later.block != demand.block) continue;
    ++moves[later.way];
    if (distance[later.way] >= later.distance) can[later.way] = false;
  }
  const Plan& plan = plans_[demand.block];
  for (const Way way : {kBack, kAhead}) {
    if (can[way] && plan.distance[way] >= distance[way] && plan.moves[way] >= moves[way]) return meet(index + 1, cost);
  }
  return (can[kBack] && slide(index, kBack, distance[kBack], moves[kBack], cost)) ||
         (can[kAhead] && slide(index, kAhead, distance[kAhead], moves[kAhead], cost));
}

// Meets a demand in one way, and then all that follow. Leaves the plans as it found them.
bool LowerBound::slide(std::size_t index, Way way, int distance, int moves, int cost) {
  demands_[index].way = way;
  demands_[index].distance = distance;
  const Block& block = lot_.blocks[demands_[index].block];
  Plan& plan = plans_[demands_[index].block];
  const Plan before = plan;
  plan.distance[way] = std::max(plan.distance[way], distance);
  plan.moves[way] = std::max(plan.moves[way], moves);
  cost += metric_ == Metric::kMoves ? plan.moves[way] - before.moves[way] : plan.distance[way] - before.distance[way];
  if (before.moves[kBack] + before.moves[kAhead] == 0) --cost;  // its first move was paid for when it was demanded

  const std::size_t count = demands_.size();
  std::array<std::uint8_t, kMostSide> counted{};
  std::size_t newlyCounted = 0;
  // An earlier slide has demanded the nearer cells already. A slide that must come before that one demands them again.
  for (int step = moves > 1 ? 1 : before.distance[way] + 1; step <= distance; ++step) {
    const Spot spot = spotOf(block, way == kBack ? block.position - step : block.end() - 1 + step);
    const std::uint8_t owner = owners_[indexOf(spot)];
    if (owner == kNobody) continue;
    demands_.push_back({owner, alongOf(lot_.blocks[owner], spot), index, kEither, 0});
    if (!std::exchange(plans_[owner].isCounted, true)) counted[newlyCounted++] = owner;
  }
  cost += static_cast<int>(newlyCounted);
  if (cost > budget_) leastOver_ = std::min(leastOver_, cost);
  const bool isMet = cost <= budget_ && meet(index + 1, cost);
  while (newlyCounted > 0) plans_[counted[--newlyCounted]].isCounted = false;
  demands_.resize(count);
  plan = before;
  return isMet;
}

}  // namespace gridlock
