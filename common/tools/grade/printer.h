// What `grade` says about one solution, beside the line of each test.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/grade/tests/results.h"

namespace common {

// For standard error. Nothing if the program said nothing, or if its line shows it all.
void reportErrors(const std::string& heading, const TestResult& result);

// Keeps one test that it failed. This comes after the lines of the tests, so that they push nothing off the screen.
void reportFailure(const Results& results, const std::vector<std::string>& testNames, const Submission& submission,
                   const std::string& program);

}  // namespace common
