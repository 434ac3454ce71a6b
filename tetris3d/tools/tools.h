// All that main.cpp knows of the tools.
#pragma once

#include "common/io/solver.h"

namespace tetris3d {

// For a verb, an option or --help. Returns the exit status.
int runTools(const common::Solver& solver, const common::CommandLine& words);

}  // namespace tetris3d
