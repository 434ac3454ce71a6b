#include "gridlock/search/large/findings.h"

#include <algorithm>

#include "gridlock/game/tidy.h"
#include "gridlock/search/large/chains.h"

namespace gridlock {

Findings::Findings(const Board& board, Metric metric, const Finding& known)
    : board_(board), metric_(metric), found_{known.solution, std::max<std::size_t>(known.atLeast, 1)} {
  if (known.solution) bestCost_ = static_cast<int>(std::min<std::size_t>(costOf(*known.solution, metric), kNever - 1));
}

void Findings::addSolution(const Solution& solution) {
  Solution tidy = joined(board_, solution);
  if (metric_ == Metric::kCells) tidy = trimmed(board_, tidy);
  const auto cost = static_cast<int>(costOf(tidy, metric_));
  if (cost >= bestCost_) return;
  bestCost_ = cost;
  found_.solution = std::move(tidy);
}

void Findings::ruleOutUpTo(int cost) {
  found_.atLeast = static_cast<std::size_t>(std::clamp(cost + 1, atLeast(), std::max(bestCost_, atLeast())));
}

void Findings::ruleOutByChains() {
  const SplitBoard& board = splitBoard(Way::kFewerVerticals, slidePrice());
  ruleOutUpTo(Chains(board).leastCost(board.start()) - 1);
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
