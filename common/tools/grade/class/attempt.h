// A student's mark is the best that any of their sources earns. Nothing here starts a process or reads a file.
#pragma once

#include <tuple>

#include "common/tools/grade/run/hints.h"
#include "common/tools/grade/tests/points.h"

namespace common {

// What a source looks like. It decides which is tried first, and which is shown if none earns points.
struct Looks {
  bool isNamedForOtherProblem = false;
  bool isHelper = false;
  bool hasUsualWords = true;

  // The likelier to be a solution of this problem, the greater.
  auto likelihood() const { return std::tuple(!isNamedForOtherProblem, !isHelper, hasUsualWords); }
};

// One source, compiled and run on some of the tests.
struct Attempt {
  std::filesystem::path source = {};
  Looks looks = {};
  TestResult build = {};  // CE, or FAIL if it could not be graded
  Results results = {};   // if it was built
  Nearness nearness = Nearness::kNothing;
  std::string advice = {};                          // why it is nearly right
  std::string missing = {};                         // what it needs, and this machine lacks
  std::vector<std::filesystem::path> leftOut = {};  // files that it names, and is tried without
  bool hasAllFiles = false;                         // and not only those that it names
  std::vector<std::filesystem::path> files = {};    // that are copied beside it

  bool isFirstOfSource() const { return leftOut.empty() && !hasAllFiles; }
  bool wasGraded() const { return build.outcome != Outcome::kFail; }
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
