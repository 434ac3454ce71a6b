// Prints one solution's results as they come, and keeps one test that it fails.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

// "deep WA   0.012s 7 moves, but 4 are enough", and a line end.
std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result);

// For standard error. Nothing if the program said nothing, or if its line shows it all.
void reportErrors(const std::string& heading, const TestResult& result);

// A solution's results, in the order of the tests.
struct Results {
  std::vector<TestResult> all;  // without their answers
  std::optional<Test> kept;     // the failed test that is best to show
  TestResult onKept;

  void add(const Test& test, TestResult result);
  std::size_t passed() const;
  double points(const std::vector<Group>& groups) const;
  bool failsNearlyAll() const { return kept && passed() * 10 <= all.size(); }
};

// After the lines of the tests, so that they push nothing off the screen. Returns the exit status.
int reportAtEnd(const Results& results, const Submission& submission, const std::string& program);

}  // namespace common
