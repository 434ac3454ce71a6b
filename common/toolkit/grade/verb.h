// `grade`: runs a solution on a folder of tests or on random ones, and keeps the first test that it fails.
#pragma once

#include "common/toolkit/judge/problem.h"

namespace common {

int runGrade(const CommandLine& words, const Problem& problem);

}  // namespace common
