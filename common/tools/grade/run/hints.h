// What to tell about a solution that fails. No mark depends on it.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/grade/tests/results.h"

namespace common {

// Empty unless the output holds a right answer, and the test fails all the same.
std::string nearMissOf(const Test& test, const TestResult& result);

// For a solution that fails nearly everything: whether its files name an input or output that we do not give it.
Remark remarkOnFileNames(const Submission& submission, const std::string& program);

// The line of a tool's words to show first, such as the compiler's first error, or the exception.
std::string tellingLineOf(std::string_view errors);

}  // namespace common
