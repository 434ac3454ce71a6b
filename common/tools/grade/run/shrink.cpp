// Makes a failed test small enough to read.
#include <set>

#include "common/tools/grade/run/runner.h"

namespace common {

void shrink(const Problem& problem, const Submission& submission, Test& test, TestResult& result) {
  constexpr int kMaxRuns = 400;
  constexpr int kCostOfTimeout = 50;  // a run that is too slow takes the whole time limit
  int budget = kMaxRuns;
  std::set<std::string> tried{test.text};
  const StillFails stillFails = [&](const std::string& text) {
    if (budget <= 0 || tried.count(text) > 0) return false;
    tried.insert(text);
    try {
      problem.validate({"", text});
    } catch (const Error&) {
      return false;
    }
    const Test smaller{test.name, text, problem.makeChecker({test.name, text})};
    const TestResult again = runTest(submission, smaller);
    budget -= again.outcome == Outcome::kTimeLimit ? kCostOfTimeout : 1;
    if (again.outcome != result.outcome) return false;
    test = smaller;
    result = again;
    return true;
  };
  for (std::string before; before != test.text;) {
    before = test.text;
    problem.shrink(before, stillFails);
  }
}

}  // namespace common
