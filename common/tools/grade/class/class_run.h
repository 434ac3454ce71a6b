// `grade --class`.
#pragma once

#include "common/tools/grade/options.h"
#include "common/tools/grade/tests/tests.h"

namespace common {

// A path is empty if its option is not given.
struct ClassPaths {
  ClassPaths(const Arguments& arguments, std::string testFolder);

  // Whether it is one of these, and so no student and no test.
  bool isOurs(const std::filesystem::path& entry) const;

  std::string tests;
  std::string students;
  std::string csv;
  std::string scores;
  std::string reports;
  std::string languages;
};

// Returns the exit status. If it is interrupted, it writes the marks that it has, and then throws Interrupted.
int gradeClass(const Problem& problem, GradeOptions options, const Arguments& arguments, const ClassPaths& paths,
               const std::vector<TestFile>& testFiles);

}  // namespace common
