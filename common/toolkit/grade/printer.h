// Prints one solution's results as they come, and keeps the first test that it fails.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

// "deep WA   0.012s 7 moves, but 4 are enough", and a line end.
std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result);

// For standard error. Nothing if the program said nothing, or if its line shows it all.
void reportErrors(const std::string& heading, const TestResult& result);

inline bool failsNearlyAll(std::uint64_t passed, std::uint64_t total) { return passed * 10 <= total; }

class ResultPrinter {
 public:
  ResultPrinter(const Problem& problem, const Submission& submission, std::size_t nameWidth)
      : program_(problem.name), submission_(submission), nameWidth_(nameWidth) {}

  void add(const Test& test, const TestResult& result);
  // Returns the exit status.
  int finish() const;

 private:
  std::string keep(const Test& test, const TestResult& result) const;

  const std::string& program_;
  const Submission& submission_;
  std::size_t nameWidth_;
  std::uint64_t passed_ = 0;
  std::uint64_t total_ = 0;
  bool hasShownErrors_ = false;
  std::string showHint_;
};

}  // namespace common
