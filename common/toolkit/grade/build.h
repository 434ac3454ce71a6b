// Compiles a source file in a scratch folder of its own, and leaves the user's folder as it was.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

class Build {
 public:
  // `helpers` are copied beside the source. Throws an Error if a file cannot be read, or the compiler cannot start.
  Build(const GradeOptions& options, const Language& language, const std::filesystem::path& source,
        const std::vector<std::filesystem::path>& helpers = {});

  // OK, or CE with the compiler's words as its errors.
  std::optional<TestResult> waitForEnd(std::chrono::milliseconds timeout);

  const Submission& submission() const { return submission_; }

 private:
  ScratchFolder scratch_;
  Submission submission_;
  std::optional<os::ChildProcess> compiler_;
};

}  // namespace common
