#include "gridlock/search/large/findings.h"

#include <algorithm>

#include "gridlock/game/tidy.h"
#include "gridlock/search/large/chains.h"

namespace gridlock {

// Cut 20.
Findings::Findings(const Board& board, Metric metric, const Finding& known)
    : board_(board), metric_(metric), found_{known.solution, std::max<std::size_t>(known.atLeast, 1)} {
  if (known.solution) bestCost_ = static_cast<int>(std::min<std::size_t>(costOf(*known.solution, metric), kNever - 1));
  refuseContradiction();
}

void Findings::addSolution(const Solution& solution) {
  Solution tidy = joined(board_, solution);
  if (metric_ == Metric::kCells) tidy = trimmed(board_, tidy);
  const auto cost = static_cast<int>(costOf(tidy, metric_));
  if (cost >= bestCost_) return;
  bestCost_ = cost;
  found_.solution = std::move(tidy);
  refuseContradiction();
}

void Findings::ruleOutUpTo(int cost) {
  found_.atLeast = static_cast<std::size_t>(std::max(cost + 1, atLeast()));
  refuseContradiction();
}

void Findings::ruleOutAll() {
  hasNoSolution_ = true;
  refuseContradiction();
}

void Findings::ruleOutByChains(const Allowance& allowance) {
  SplitBoard& board = splitBoard(Way::kFewerVerticals, slidePrice());
  board.book().prepare(allowance);
  Chains chains(board);
  while (chains.choiceWithin(board.start(), atLeast()) == Chains::Choice::kNoMove) {
    ruleOutUpTo(atLeast());  // cut 11
    allowance.checkTime();
  }
}

void Findings::refuseContradiction() const {
  if (found_.solution) refuseIfRuledOut(costOf(*found_.solution, metric_), hasNoSolution_ ? SIZE_MAX : found_.atLeast);
}

Board Findings::boardTaken(Way way) const {
  const auto isVertical = [](const Block& block) { return block.vertical; };
  const auto verticals =
      static_cast<std::size_t>(std::count_if(board_.blocks.begin(), board_.blocks.end(), isVertical));
  const bool hasFewerAsItIs = 2 * verticals <= board_.blocks.size();
  return hasFewerAsItIs == (way == Way::kFewerVerticals) ? board_ : turned(board_);
}

SplitBoard& Findings::splitBoard(Way way, SlidePrice slidePrice) {
  return splitBoards_.try_emplace({way, slidePrice}, boardTaken(way), slidePrice).first->second;
}

std::uint64_t Findings::bytes() const {
  std::uint64_t bytes = 0;
  for (const auto& [kind, board] : splitBoards_) bytes += board.book().bytes();
  return bytes;
}

}  // namespace gridlock
