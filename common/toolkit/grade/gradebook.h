// A class's marks: for the terminal, for a spreadsheet, and for each student.
#pragma once

#include "common/toolkit/grade/students.h"

namespace common {

struct Gradebook {
  const Problem& problem;
  std::vector<Test> tests;
  std::vector<Student> students;
  std::vector<StudentResult> marks = {};

  std::size_t fullMarks() const;
  // What was not the students' fault, each said once.
  std::vector<std::string> notes() const;
  std::string table(std::size_t columns) const;
  std::string csv() const;
  // A subfolder for each student.
  void writeReports(const std::string& folder) const;
};

void makeFolder(const std::filesystem::path& folder);

}  // namespace common
