// The tests that a solution is graded on: read from a folder, or made from a seed.
#pragma once

#include <filesystem>

#include "common/tools/judge/problem.h"

namespace common {

struct Test {
  std::string name;
  std::string text;  // in the statement's exact layout
  Checker checker;
  std::string fault = {};  // if the test itself is bad, and then it has only a name
  bool isSample = false;   // the statement's

  // Of the tests that a solution fails, the statement's sample is shown, or else the shortest.
  bool isBetterToShowThan(const Test& other) const {
    return std::pair(!isSample, text.size()) < std::pair(!other.isSample, other.text.size());
  }
};

struct TestFile {
  std::string name;  // with its subfolder
  std::filesystem::path path;
};

// Whether this run uses a file or a folder for something else.
using IsOurs = std::function<bool(const std::filesystem::path&)>;

// The files in the folder and below that are meant for tests, in order, or else that one file. Throws an Error if there
// are none.
std::vector<TestFile> testsIn(const Problem& problem, const std::string& folder, const IsOurs& isOurs);
Test loadTest(const Problem& problem, const TestFile& file);

// The samples that came with the program.
std::string ownSamples(const Problem& problem);

// Takes the usual families in turn, and now and then a large one.
Test randomTest(const Problem& problem, std::uint64_t seed);

// Hidden files, and what archivers and file managers leave in a folder.
bool isJunkFile(const std::filesystem::path& path);

}  // namespace common
