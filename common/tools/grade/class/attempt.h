// A student's mark is the best that any of their sources earns. Nothing here starts a process or reads a file.
#pragma once

#include "common/tools/grade/tests/points.h"

namespace common {

// One source, compiled and run on some of the tests.
struct Attempt {
  std::filesystem::path source = {};
  TestResult build = {};  // CE, or FAIL if it could not be tried
  Results results = {};   // if it was built
  Remark nearMiss = {};   // why it is nearly right

  // On some test, it ended normally or reached a limit. Only that is evidence for a zero.
  bool hasRun() const;
  bool isPerfect() const {
    return results.passed() > 0 && results.passed() + results.count(Outcome::kFail) == results.ofTests.size();
  }
};

// The next test that may change the mark. So a group stops at its first failure, and a source stops when it can no
// longer reach `bestPoints`.
std::optional<std::size_t> nextTestForMark(const Groups& groups, const Results& results, double bestPoints);

// The one with the most points, or else the one that came nearest. Among equals it is the first. There must be one.
std::size_t chooseBest(const std::vector<Attempt>& attempts, const Groups& groups);

}  // namespace common
