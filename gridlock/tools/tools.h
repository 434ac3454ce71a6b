// All that main.cpp knows of the tools.
#pragma once

#include "common/io/solver.h"
#include "gridlock/tools/formats/resemblance.h"

namespace gridlock {

// For a verb, an option or --help. Returns the exit status.
int runTools(const common::Solver& solver, const common::CommandLine& words);

// A board on a line, a grid, a table of cars, or a test under a title. The answer is in the same format.
common::Answer answerOtherFormat(common::Source source);

}  // namespace gridlock
