// The checker. It replays an answer by the move rule. The search only supplies the optimum.
#pragma once

#include "common/tools/judge/verdict.h"
#include "gridlock/game/replay.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

// An answer in the statement's format, as far as it could be played.
struct CheckedAnswer {
  Replay replay;
  common::Verdict verdict = {};
};

// Makes the move and returns "", or says why it cannot be made.
std::string playOrExplain(Replay& replay, const Puzzle& puzzle, Move move);
// "block B at row 3, column 3", for a replay that has a collision.
std::string describeCollision(const Replay& replay, const Puzzle& puzzle);
// "5 moves, but 4 are enough".
std::string describeTooLong(std::size_t given, std::size_t best, Metric metric);

CheckedAnswer checkAnswer(const Puzzle& puzzle, std::size_t optimum, std::string_view answer);

common::Checker makeChecker(common::Source test);

}  // namespace gridlock
