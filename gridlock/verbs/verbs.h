// What `gridlock` does besides solving one board. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/judge/problem.h"

namespace gridlock {

common::Verb batchVerb();
common::Verb genVerb();
common::Verb showVerb();

std::vector<common::Family> families();

// For the verbs that both programs share: check, validate and grade.
common::Problem problem();

}  // namespace gridlock
