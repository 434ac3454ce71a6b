// Checks an answer that names its blocks: B+3 A+4, ThinkFun's BD3 AR4, or a table of cars and moves.
#pragma once

#include "gridlock/judge/check.h"

namespace gridlock {

// `best` is nothing if there is no solution, and then an answer with no moves is right.
CheckedAnswer verify(const Puzzle& puzzle, std::string_view answer, std::optional<std::size_t> best, Metric metric);

// "ok", "long", "unfinished" or "illegal".
const char* verdictNameOf(const CheckedAnswer& answer);
// "long 03 02 BOARD REASON" and a line end.
std::string writeVerification(const Puzzle& puzzle, const CheckedAnswer& answer, std::optional<std::size_t> best);

}  // namespace gridlock
