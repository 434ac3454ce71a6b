// How near a solution that fails has come. No mark depends on it.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/grade/tests/results.h"

namespace common {

// From least to most.
enum class Nearness { kNothing, kRightShape, kRightAnswer };

struct NearMiss {
  Nearness nearness = Nearness::kNothing;
  std::string cause = {};  // if the output holds a right answer, and the test fails all the same
};
NearMiss nearMissOf(const Problem& problem, const Test& test, const TestResult& result);

// For a solution that fails nearly everything: whether its files name an input or output that we do not give it.
std::string adviceOnFileNames(const Submission& submission, const std::string& program);

}  // namespace common
