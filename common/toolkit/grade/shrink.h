// Makes a failed test small enough to read.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

// Replaces both by a smaller valid test with the same grade, as far as a bounded number of runs can find one.
void shrink(const Problem& problem, const Submission& submission, Test& test, TestResult& result);

}  // namespace common
