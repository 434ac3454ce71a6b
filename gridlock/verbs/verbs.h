// What `gridlock` does besides solving one board. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/cli/program.h"

namespace gridlock {

common::Verb batchVerb();
common::Verb censusVerb();
common::Verb genVerb();
common::Verb showVerb();

}  // namespace gridlock
