// A class: who handed in what, and which of their sources does best.
#pragma once

#include "common/toolkit/grade/printer.h"

namespace common {

// One source, compiled and run on the tests.
struct Attempt {
  std::filesystem::path source = {};
  TestResult build = {};  // CE, or FAIL if it could not be graded
  Results results = {};   // if it was built
  std::string advice = {};

  bool wasGraded() const { return build.outcome != Outcome::kFail; }
};

struct Student {
  std::string name;
  std::filesystem::path root;                       // their folder, or the class's
  std::vector<std::filesystem::path> files = {};    // all that they handed in
  std::vector<std::filesystem::path> sources = {};  // those in a language that we have
  Attempt best = {};
  std::string warning = {};  // why the coach should look at a mark
};

struct Gradebook {
  const Problem& problem;
  const GradeOptions& options;
  std::vector<Group> groups;
  std::vector<Student> students;
  std::vector<Test> tests = {};
};

// One for each file or subfolder, in order, except `ours`: the files and folders that this run uses for other things.
std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options,
                                const std::vector<std::string>& ours);

// Keeps `jobs` students going at once.
void gradeStudents(Gradebook& book, std::size_t jobs);

}  // namespace common
