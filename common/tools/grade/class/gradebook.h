// A class with its tests, and the words for a student's mark.
#pragma once

#include "common/tools/grade/class/students.h"

namespace common {

struct Gradebook {
  const Problem& problem;
  const GradeOptions& options;
  Groups groups;
  std::vector<Student> students;
  bool isStrict = false;  // then work that did not run gets 0, in place of no mark
  std::vector<Test> tests = {};

  std::string languageNameOf(const Student& student) const;
  // Empty if they have no mark.
  std::string pointsTextOf(const Student& student) const;
  // "WA on deep: 7 moves, but 4 are enough". Empty if nothing failed.
  Remark firstFailureOf(const Attempt& attempt) const;

  std::size_t countFullMarks() const;
  std::string marksTable(std::size_t columns) const;
};

// Throws Interrupted.
void gradeStudent(const Gradebook& book, Student& student);

// The first few of them, on one line.
std::string doubtsOf(const Student& student);

// What a coach should look at before the marks go out: a line for each case. None of it changes a mark.
std::vector<std::string> whatNeedsAttention(const Gradebook& book);

// What a student gets back. It goes into a subfolder of their name.
void writeReport(const Gradebook& book, const Student& student, const std::string& folder);

}  // namespace common
