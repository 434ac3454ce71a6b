// The checker. It replays an answer cell by cell and shares no code with the search, which only supplies the optimum.
#pragma once

#include <optional>

#include "common/toolkit/judge/verdict.h"
#include "gridlock/solver/board.h"

namespace gridlock {

// What stops a block.
struct Obstruction {
  std::optional<std::size_t> block;  // nothing for the edge of the board
  Cell cell = 0;
};

// For a board in the statement's format, which has no walls.
std::optional<Obstruction> obstructionOf(const Board& board, Move move);

struct Review {
  static constexpr std::size_t kMostMovesKept = 200;

  common::Verdict verdict;
  std::size_t legalMoves = 0;    // before the first fault
  std::vector<Move> firstMoves;  // of those
  std::optional<Move> blockedMove;
  std::optional<Obstruction> obstruction;  // of that move, or of the target's way out
  bool targetLeaves = false;
};

Review reviewAnswer(const Board& board, std::size_t optimum, std::string_view answer);

common::Checker makeChecker(common::Source test);

}  // namespace gridlock
