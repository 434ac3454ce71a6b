// Runs a contestant's command on one test, in a scratch folder, and grades what it does.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/grade/tests/results.h"
#include "common/tools/os/process.h"
#include "common/tools/os/scratch.h"

namespace common {

// What Windows gives for a command that is only a link to its store.
constexpr std::uint32_t kStatusOfPlaceholder = 9009;

// Thrown on Ctrl-C, so that destructors stop the command and remove its folder.
class Interrupted : public std::exception {};

// Does not block for long, so that one thread can keep many going.
class TestRun {
 public:
  // Throws an Error if the command cannot start.
  TestRun(const Submission& submission, const Test& test);

  std::optional<TestResult> waitForEnd(std::chrono::milliseconds timeout);

 private:
  std::uint64_t bytesOnDisk() const;
  TestResult resultOf(const os::ProcessResult& ending) const;
  std::optional<Verdict> faultOfRun(const os::ProcessResult& ending, const std::string& errors) const;
  std::optional<std::string> answerInFile() const;
  std::string whyNoAnswer() const;

  const Submission& submission_;
  const Test& test_;
  ScratchFolder scratch_;
  std::uint64_t bytesGiven_ = 0;  // on the disk before the command starts
  std::optional<os::ChildProcess> child_;
};

// Waits for a TestRun or a Build.
template <typename Job>
auto waitFor(Job&& job) {
  while (true) {
    if (auto result = job.waitForEnd(std::chrono::milliseconds(5))) return *result;
  }
}

// Replaces both by a smaller valid test with the same outcome, as far as a bounded number of runs can find one.
void shrink(const Problem& problem, const Submission& submission, Test& test, TestResult& result);

}  // namespace common
