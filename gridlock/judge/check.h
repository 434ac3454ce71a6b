// The checker. It replays an answer by the move rule. The search only supplies the optimum.
#pragma once

#include <optional>

#include "common/toolkit/judge/verdict.h"
#include "gridlock/solver/moves.h"

namespace gridlock {

struct Review {
  static constexpr std::size_t kMostMovesKept = 200;

  common::Verdict verdict;
  std::size_t legalMoves = 0;    // before the first fault
  std::vector<Move> firstMoves;  // of those
  std::optional<Move> blockedMove;
  std::optional<Collision> collision;  // of that move, or of the target's way out
  bool targetLeaves = false;
};

Review reviewAnswer(const Lot& lot, std::size_t optimum, std::string_view answer);

common::Checker makeChecker(common::Source test);

}  // namespace gridlock
