// Grades one student, a small step at a time, so that one thread can keep many going.
#pragma once

#include <deque>
#include <memory>

#include "common/tools/grade/class/gradebook.h"
#include "common/tools/grade/run/build.h"

namespace common {

class StudentJob {
 public:
  StudentJob(const Gradebook& book, Student& student) : book_(book), student_(student) {}

  const Student& student() const { return student_; }
  // Waits a millisecond at most. Throws Interrupted.
  void advance();

 private:
  enum class Stage {
    kStart,
    kNextSource,
    kBuilding,
    kFirstTest,     // a source that fails it waits, since another may well be perfect
    kTestsForMark,  // as few as tell its points
    kOtherTests,    // of the best source alone, for its report
  };

  Attempt& attempt() { return student_.attempts[current_]; }
  void listAttempts();
  void addAttemptsWithoutModules(const Attempt& whole);
  void addAttemptWithAllFiles();
  void takeStep();
  void startNextSource();
  void waitForBuild();
  void waitForTest();
  std::optional<std::size_t> nextTest();
  void endStage();
  void finish();

  const Gradebook& book_;
  Student& student_;
  WorkFiles work_{student_.root, student_.files};
  Stage stage_ = Stage::kStart;
  std::deque<Attempt> untried_;
  std::deque<std::size_t> putOff_;              // attempts that failed the first test
  std::vector<std::unique_ptr<Build>> builds_;  // for each attempt
  std::size_t current_ = 0;                     // among the student's attempts
  std::size_t test_ = 0;                        // that is running
  int retries_ = 0;                             // with all files
  std::optional<TestRun> run_;
};

}  // namespace common
