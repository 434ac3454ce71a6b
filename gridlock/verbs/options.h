// What the verbs that take any board share: their options, and a search that tells the user how it is going.
#pragma once

#include "common/toolkit/cli/arguments.h"
#include "gridlock/formats/input.h"
#include "gridlock/search/solve.h"

namespace gridlock {

// The verb's own options, and then --target, --steps and --memory-limit.
std::vector<std::string> withBoardOptions(std::vector<std::string> options);

struct BoardOptions {
  explicit BoardOptions(const common::Arguments& arguments);

  // Refuses an option that has no meaning for the format.
  Input read(common::Source source) const;

  std::string target;
  std::optional<int> side;
  SolveOptions solving;
};

// At the memory limit, throws an Error that begins with `place`.
std::optional<Solution> solveWithin(SolveOptions solving, const Board& board, FastSearch& search,
                                    const std::string& place, bool showsProgress = true);

}  // namespace gridlock
