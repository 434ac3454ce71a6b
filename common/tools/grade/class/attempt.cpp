#include "common/tools/grade/class/attempt.h"

#include <tuple>

namespace common {

bool Attempt::hasRun() const { return std::any_of(results.ofTests.begin(), results.ofTests.end(), isRun); }

std::optional<std::size_t> nextTestForMark(const Groups& groups, const Results& results, double bestPoints) {
  if (pointsInReach(groups, results) < bestPoints) return std::nullopt;
  for (const Group& group : groups) {
    if (std::any_of(group.tests.begin(), group.tests.end(), [&](std::size_t test) { return results.fails(test); }))
      continue;
    for (const std::size_t test : group.tests) {
      if (!results.ofTests[test]) return test;
    }
  }
  const auto notRun = std::find(results.ofTests.begin(), results.ofTests.end(), std::nullopt);
  if (!groups.empty() || notRun == results.ofTests.end()) return std::nullopt;
  return static_cast<std::size_t>(notRun - results.ofTests.begin());
}

std::size_t chooseBest(const std::vector<Attempt>& attempts, const Groups& groups) {
  const auto rankOf = [&](const Attempt& attempt) {
    const double points = pointsOf(groups, attempt.results);
    const std::size_t passed = attempt.results.passed();
    return std::tuple(points, points > 0 ? passed : 0, !attempt.nearMiss.text.empty(), passed, attempt.hasRun(),
                      attempt.build.isOk());
  };
  const auto best = std::max_element(attempts.begin(), attempts.end(),
                                     [&](const Attempt& a, const Attempt& b) { return rankOf(a) < rankOf(b); });
  return static_cast<std::size_t>(best - attempts.begin());
}

}  // namespace common
