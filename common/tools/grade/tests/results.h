// What a solution did on each test.
#pragma once

#include "common/tools/grade/tests/tests.h"
#include "common/tools/os/meter.h"

namespace common {

// "OK", "WA" and so on.
const char* nameOf(Outcome outcome);

struct TestResult : Verdict {
  Seconds time{};
  std::string answer = {};
  std::string errors = {};  // what it wrote to standard error

  // One that is wrong, and worth drawing.
  bool hasAnswer() const {
    return (outcome == Outcome::kWrongAnswer || outcome == Outcome::kWrongFormat) && !answer.empty();
  }
};

// "deep WA   0.012s 7 moves, but 4 are enough", and a line end.
std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result);

struct Results {
  std::vector<std::optional<TestResult>> ofTests = {};  // without their answers; nothing for a test that was not run
  std::optional<Test> failedTest = {};                  // the one that is best to show
  TestResult failure = {};                              // on that test

  void set(std::size_t index, const Test& test, TestResult result);
  std::size_t count(Outcome outcome) const;
  std::size_t passed() const { return count(Outcome::kOk); }
  // A bad test is not the solution's failure.
  bool fails(std::size_t index) const;
  bool failsNearlyAll() const { return failedTest && passed() * 10 <= ofTests.size(); }
};

}  // namespace common
