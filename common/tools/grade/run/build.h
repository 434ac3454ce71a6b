// Compiles a source file in a scratch folder of its own, and leaves the user's folder as it was.
#pragma once

#include <deque>

#include "common/tools/grade/run/runner.h"
#include "common/tools/grade/run/work_files.h"

namespace common {

class Build {
 public:
  // The source is one of `work`, and copies of `needed` are put beside it. Throws an Error if a file cannot be read, or
  // the compiler cannot start.
  Build(const GradeOptions& options, WorkFiles& work, std::filesystem::path source, Paths needed);

  // OK or CE, with the compiler's words as its errors.
  std::optional<TestResult> waitForEnd(std::chrono::milliseconds timeout);

  const Submission& submission() const { return submission_; }

 private:
  // They are tried in turn, and the first that compiles counts.
  struct Way {
    std::string ending;  // which chooses the language
    bool isConverted;    // to UTF-8
    Paths linked;
    bool isWorthReporting;  // if all ways fail, the student sees the errors of the last such way
  };

  void listWays();
  Paths javaFilesWithoutMain();
  void startNextWay();
  std::filesystem::path copyPathOf(const std::filesystem::path& file) const;
  // Returns the name of Java's main class.
  std::string copyFiles(const Way& way);
  void startCompiler();
  TestResult success() const;
  TestResult failureOf(const os::ProcessResult& ending) const;

  WorkFiles& work_;
  std::filesystem::path source_;
  Paths needed_;
  ScratchFolder scratch_;
  Submission submission_;
  std::deque<Way> ways_;  // that are still to be tried
  CommandLine commands_;  // of this way, that are still to be tried
  bool reportsNextFailure_ = true;
  std::optional<os::ChildProcess> compiler_;
  TestResult failure_;
};

}  // namespace common
