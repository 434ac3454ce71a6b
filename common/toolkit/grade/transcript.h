// Prints one solution's results as they come, and keeps the first test that it fails.
#pragma once

#include <utility>

#include "common/toolkit/grade/result.h"
#include "common/toolkit/grade/tests.h"

namespace common {

// "deep WA   0.012s 7 moves, but 4 are enough", and a line end.
std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result);

class Transcript {
 public:
  Transcript(std::string program, std::size_t nameWidth) : program_(std::move(program)), nameWidth_(nameWidth) {}

  void add(const Test& test, const TestResult& result);
  // Returns the exit status.
  int finish() const;

 private:
  std::string keep(const Test& test, const TestResult& result) const;

  std::string program_;
  std::size_t nameWidth_;
  std::uint64_t passed_ = 0;
  std::uint64_t total_ = 0;
  std::string advice_;
};

}  // namespace common
