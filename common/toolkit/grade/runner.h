// Runs a contestant's command on one test, in a scratch folder and within limits of time and output.
#pragma once

#include <filesystem>
#include <string>

#include "common/toolkit/grade/result.h"
#include "common/toolkit/grade/submission.h"
#include "common/toolkit/grade/tests.h"

namespace common {

// Thrown on Ctrl-C, so that destructors stop the command and remove its folder.
class Interrupted : public std::exception {};

// Throws an Error if the command cannot start.
TestResult runTest(const Submission& submission, const Test& test);

// Empty unless it is a regular file: a command may leave a pipe in its place, which would make us wait for ever.
std::string contentsOf(const std::string& path);

// A new folder among the temporary files, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string pathOf(const std::string& name) const { return (path_ / std::filesystem::u8path(name)).u8string(); }

 private:
  std::filesystem::path path_;
};

}  // namespace common
