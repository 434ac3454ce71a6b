// How a mark is chosen among a student's sources. No process is started.
#include "common/tools/grade/class/attempt.h"
#include "common/tools/judge/random.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::Attempt;
using common::Groups;
using common::Outcome;
using common::Results;

constexpr std::size_t kTests = 9;

Groups randomGroups(common::Random& random) {
  if (random.below(4) == 0) return {};
  Groups groups{{"a", 15}, {"b", 25}, {"c", 60}};
  for (std::size_t test = 0; test < kTests; ++test) groups[random.below(groups.size())].tests.push_back(test);
  return groups;
}

// Test 0 is bad for every source.
Attempt randomAttempt(common::Random& random) {
  Attempt attempt;
  attempt.nearMiss.text = random.oneIn(2) ? "a prompt" : "";
  attempt.results.ofTests.assign(kTests, common::TestResult{});
  for (std::optional<common::TestResult>& result : attempt.results.ofTests) {
    if (random.below(4) == 0) result->outcome = Outcome::kWrongAnswer;
  }
  attempt.results.ofTests[0]->outcome = Outcome::kFail;
  return attempt;
}

// Runs only the tests that nextTestForMark asks for, and counts them.
double markOf(const std::vector<Attempt>& sources, const Groups& groups, std::size_t& runs) {
  std::vector<Attempt> attempts;
  double mark = 0;
  for (const Attempt& source : sources) {
    attempts.push_back(source);
    Results& results = attempts.back().results;
    std::fill(results.ofTests.begin() + 1, results.ofTests.end(), std::nullopt);
    while (const std::optional<std::size_t> test = nextTestForMark(groups, results, mark)) {
      results.ofTests[*test] = source.results.ofTests[*test];
      ++runs;
    }
    mark = pointsOf(groups, attempts[chooseBest(attempts, groups)].results);
  }
  return mark;
}

TEST(Mark, IsTheBestOfAnySourceSoOneMoreFileNeverLowersIt) {
  common::Random random(1);
  std::size_t runs = 0;
  std::size_t runsOfAllTests = 0;
  int raised = 0;
  for (int round = 0; round < 1000; ++round) {
    const Groups groups = randomGroups(random);
    std::vector<Attempt> sources;
    double best = 0;
    while (sources.size() < 4) {
      const Attempt added = randomAttempt(random);
      const double points = pointsOf(groups, added.results);
      raised += best > 0 && points > best ? 1 : 0;
      best = std::max(best, points);
      sources.insert(sources.begin() + static_cast<std::ptrdiff_t>(random.below(sources.size() + 1)), added);
      ASSERT_EQ(markOf(sources, groups, runs), best) << round;
      runsOfAllTests += sources.size() * (kTests - 1);
    }
  }
  EXPECT_GT(raised, 300);
  EXPECT_LT(runs * 5, runsOfAllTests * 4);
}

// A group of one test, and one of two. Each letter says whether a test is passed, failed, crashed or not yet run.
const Groups kTwoGroups{{"a", 40, "", {0}}, {"b", 60, "", {1, 2}}};
Attempt attemptWith(const std::string& letters) {
  Attempt attempt;
  for (const char letter : letters) {
    std::optional<common::TestResult>& result = attempt.results.ofTests.emplace_back();
    if (letter != '?') result.emplace();
    if (letter == 'f') result->outcome = Outcome::kWrongAnswer;
    if (letter == 'c') result->outcome = Outcome::kRuntimeError;
  }
  return attempt;
}

TEST(Mark, AmongEqualPointsGoesToTheSourceThatPassesMore) {
  EXPECT_EQ(nextTestForMark(kTwoGroups, attemptWith("?pf").results, 40), 0U);
  EXPECT_EQ(chooseBest({attemptWith("pff"), attemptWith("ppf")}, kTwoGroups), 1U);
}

TEST(Mark, WithNoPointsALuckyTestCountsLessThanANearMiss) {
  Attempt nearMiss = attemptWith("fff");
  nearMiss.nearMiss.text = "a prompt";
  EXPECT_EQ(chooseBest({attemptWith("fpf"), nearMiss}, kTwoGroups), 1U);
}

TEST(Mark, ASourceRanIfItEndedNormallyOrReachedALimit) {
  EXPECT_FALSE(attemptWith("c?c").hasRun());
  for (const Outcome outcome :
       {Outcome::kOk, Outcome::kWrongFormat, Outcome::kTimeLimit, Outcome::kMemoryLimit, Outcome::kFail}) {
    Attempt attempt = attemptWith("ccc");
    attempt.results.ofTests[1]->outcome = outcome;
    EXPECT_EQ(attempt.hasRun(), outcome != Outcome::kFail);
  }
  EXPECT_EQ(chooseBest({attemptWith("ccc"), attemptWith("cfc")}, kTwoGroups), 1U);
}

TEST(Mark, WithNoPointsGoesToASourceThatCompiles) {
  Attempt broken;
  broken.build.outcome = Outcome::kCompileError;
  EXPECT_EQ(chooseBest({broken, attemptWith("fff")}, kTwoGroups), 1U);
}

}  // namespace
}  // namespace tests
