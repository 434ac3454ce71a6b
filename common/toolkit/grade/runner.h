// Runs a contestant's command on one test, in a scratch folder, and grades what it does.
#pragma once

#include "common/toolkit/grade/result.h"
#include "common/toolkit/grade/submission.h"
#include "common/toolkit/grade/tests.h"
#include "common/toolkit/os/process.h"
#include "common/toolkit/os/scratch.h"

namespace common {

// Thrown on Ctrl-C, so that destructors stop the command and remove its folder.
class Interrupted : public std::exception {};

// Does not block for long, so that one thread can keep many going.
class TestRun {
 public:
  // Throws an Error if the command cannot start.
  TestRun(const Submission& submission, const Test& test);

  std::optional<TestResult> waitForEnd(std::chrono::milliseconds patience);

 private:
  bool holdsFlood() const;
  TestResult resultOf(const os::Ending& ending) const;
  std::string whyNoAnswer() const;

  const Submission& submission_;
  const Test& test_;
  ScratchFolder scratch_;
  std::optional<os::Child> child_;
};

// Waits for a TestRun or a Build.
template <typename Job>
auto waitFor(Job&& job) {
  while (true) {
    if (auto result = job.waitForEnd(std::chrono::milliseconds(5))) return *result;
  }
}

// Advice for a solution that fails nearly everything, if its files name an input or output that we do not give it.
std::string adviceOnFileNames(const Submission& submission, const std::string& program);

}  // namespace common
