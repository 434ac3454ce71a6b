// Compiles a source file in a scratch folder of its own, and leaves the user's folder as it was.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

class Build {
 public:
  // `files` are the student's others, under `root`. Throws an Error if a file cannot be read, or the compiler cannot
  // start.
  Build(const GradeOptions& options, const std::filesystem::path& source, const std::filesystem::path& root = {},
        const std::vector<std::filesystem::path>& files = {});

  // OK, or CE with the compiler's words as its errors.
  std::optional<TestResult> waitForEnd(std::chrono::milliseconds timeout);

  const Submission& submission() const { return submission_; }

 private:
  void startCompiler();

  ScratchFolder scratch_;
  Submission submission_;
  CommandLine commands_;  // the ways to compile it that are still to be tried
  std::optional<os::ChildProcess> compiler_;
  std::optional<TestResult> firstFailure_;
};

}  // namespace common
