// What `gridlock` can do. Each verb is in the source file of its name.
#pragma once

#include "common/tools/cli/program.h"

namespace gridlock {

common::Verb batchVerb();
common::Verb censusVerb();
common::Verb convertVerb();
common::Verb genVerb();
common::Verb levelsVerb();
common::Verb playVerb();
common::Verb showVerb();

}  // namespace gridlock
