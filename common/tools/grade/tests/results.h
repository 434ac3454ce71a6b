// What a solution did on each test.
#pragma once

#include "common/tools/grade/tests/tests.h"
#include "common/tools/os/meter.h"

namespace common {

// "OK", "WA" and so on.
const char* nameOf(Outcome outcome);

struct Remark {
  std::string text = {};    // for the student too
  std::string advice = {};  // on an option, for whoever runs `grade`

  std::string withAdvice() const { return advice.empty() ? text : concat(text, "; ", advice); }
};

struct TestResult : Verdict {
  Seconds time{};
  std::string answer = {};
  std::string errors = {};  // what it wrote to standard error
  std::string advice = {};  // as in a Remark
  std::uint64_t peakBytes = 0;

  void setVerdict(Verdict verdict) { static_cast<Verdict&>(*this) = std::move(verdict); }

  // One that is wrong, and worth drawing.
  bool hasAnswer() const {
    return (outcome == Outcome::kWrongAnswer || outcome == Outcome::kWrongFormat) && !answer.empty();
  }
};

// "deep WA   0.012s 7 moves, but 4 are enough", and a line end.
std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result);

// It ended normally, or reached a limit.
inline bool isRun(const std::optional<TestResult>& result) {
  return result && result->outcome != Outcome::kRuntimeError && result->outcome != Outcome::kFail;
}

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
  // "12 MB", the most of any test.
  std::string peakMemory() const;
};

}  // namespace common
