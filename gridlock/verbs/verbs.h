// What `gridlock` can do. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/cli/program.h"

namespace gridlock {

// Plain `gridlock`: one board, in any format, and its answer in the same format.
common::SolveCommand solveCommand();

common::Verb batchVerb();
common::Verb censusVerb();
common::Verb convertVerb();
common::Verb genVerb();
common::Verb levelsVerb();
common::Verb playVerb();
common::Verb showVerb();

}  // namespace gridlock
