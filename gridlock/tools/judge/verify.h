// Checks an answer that names its blocks: B+3 A+4, ThinkFun's BD3 AR4, or a table of cars and moves.
#pragma once

#include "gridlock/game/replay.h"
#include "gridlock/search/finding.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

struct MoveFault {
  const char* name;  // "unreadable", "no-such-block" and so on
  std::string reason;
};

// An answer, as far as it could be played. That needs no search.
struct PlayedAnswer {
  Replay replay;
  std::size_t words = 0;
  std::size_t given = 0;  // the moves, or the cells, that it lists
  std::size_t legal = 0;  // those of them before its first fault
  std::optional<MoveFault> fault = {};

  // A finished answer is a solution in hand, so a search need only look for shorter ones.
  Finding asKnown() const;
};
PlayedAnswer playAnswer(const Puzzle& puzzle, std::string_view answer, Metric metric);

struct Judgement {
  enum class Kind { kOk, kSolved, kLong, kUnfinished, kIllegal };
  Kind kind;
  std::string reason;

  // "ok", "solved", "long", "unfinished" or "illegal".
  const char* name() const;
};
// If the board has no solution, an answer with no moves is right.
Judgement judgeAnswer(const Puzzle& puzzle, const PlayedAnswer& answer, const Finding& found, Metric metric);

}  // namespace gridlock
