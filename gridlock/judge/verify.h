// Judges an answer that names its blocks: B+3 A+4, ThinkFun's BD3 AR4, or a table of cars and moves.
#pragma once

#include "gridlock/formats/notation.h"
#include "gridlock/judge/check.h"

namespace gridlock {

struct Verification {
  enum class Mark { kOk, kLong, kUnfinished, kIllegal };
  Mark mark = Mark::kOk;
  std::size_t given = 0;  // the moves, or the cells, that it lists
  std::string reason;
  Review review;  // for a picture; its verdict says the same as a checker would
};

// `best` is nothing if there is no solution, and then an answer with no moves is right.
Verification verify(const Puzzle& puzzle, std::string_view answer, std::optional<std::size_t> best, Metric metric);

// "long 03 02 BOARD REASON" and a line end.
std::string writeVerification(const Puzzle& puzzle, const Verification& verification, std::optional<std::size_t> best);

}  // namespace gridlock
