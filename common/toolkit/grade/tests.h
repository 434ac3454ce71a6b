// The tests that a solution is graded on: read from a folder, or made from a seed.
#pragma once

#include <filesystem>

#include "common/toolkit/judge/problem.h"

namespace common {

struct Test {
  std::string name;
  std::string text;  // in the statement's exact layout
  Checker checker;
  std::string fault = {};  // if the test itself is bad, and then it has only a name
};

// In order. Throws an Error if there are none.
std::vector<std::filesystem::path> testsIn(const std::string& folder);
Test loadTest(const Problem& problem, std::filesystem::path path);

// Takes the light families in turn.
Test randomTest(const Problem& problem, std::uint64_t seed);

}  // namespace common
