// A class with its tests, and the words for a student's mark.
#pragma once

#include "common/tools/grade/class/students.h"

namespace common {

struct Gradebook {
  const Problem& problem;
  const GradeOptions& options;
  Groups groups;
  std::vector<Student> students;
  std::vector<Test> tests = {};

  std::string languageNameOf(const Student& student) const;
  // Empty if it was not graded.
  std::string pointsTextOf(const Attempt& attempt) const;
  // "WA on deep: 7 moves, but 4 are enough". Empty if nothing failed.
  std::string firstFailureOf(const Attempt& attempt) const;
  // Their best source ran, but none of them printed anything like an answer.
  bool mayHaveNoSolution(const Student& student) const;

  std::size_t countFullMarks() const;
  std::string marksTable(std::size_t columns) const;
};

// What a coach should look at before the marks go out: a line for each case. None of it changes a mark.
std::vector<std::string> whatNeedsAttention(const Gradebook& book);

// What a student gets back. It goes into a subfolder of their name.
void writeReport(const Gradebook& book, const Student& student, const std::string& folder);

}  // namespace common
