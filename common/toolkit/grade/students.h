// A class: who handed in what, and their marks.
#pragma once

#include "common/toolkit/grade/runner.h"

namespace common {

struct Student {
  std::string name;
  std::filesystem::path source = {};
  std::vector<std::filesystem::path> helpers = {};  // the other files of their folder
  const Language* language = nullptr;
  std::string fault = {};  // why there is no source to compile
};

// One for each file or subfolder, in order, except `ours`: the files and folders that this run uses for other things.
std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const std::string& program,
                                const std::vector<std::string>& ours);

struct StudentResult {
  TestResult build;                 // CE, or FAIL if we could not grade it
  std::vector<TestResult> results;  // one for each test, if it was built
  std::string advice;

  std::size_t passed() const;
  std::optional<std::size_t> firstFailure() const;
};

// Keeps `jobs` students going at once.
std::vector<StudentResult> gradeStudents(const std::vector<Student>& students, const std::vector<Test>& tests,
                                         const GradeOptions& options, const std::string& program, std::size_t jobs);

}  // namespace common
