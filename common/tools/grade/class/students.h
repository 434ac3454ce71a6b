// A class: who handed in what, and what became of it.
#pragma once

#include "common/tools/grade/class/attempt.h"
#include "common/tools/grade/run/work.h"

namespace common {

struct Student {
  std::string name;
  std::string id;               // no namesake has it
  std::filesystem::path entry;  // their file or folder
  std::filesystem::path root;   // their folder, or the class's
  Work files = {};              // all that they handed in, not yet read
  Work sources = {};            // those in a language that we have

  bool isDone = false;
  bool hasMark = false;
  std::vector<Attempt> attempts = {};  // in the order in which they were tried
  Attempt best = {{}, {{Outcome::kFail, "there is no source to try"}}};
  std::vector<Remark> doubts = {};  // work that did not run, and may be better than the best

  std::string nameOf(const std::filesystem::path& file) const {
    return file.empty() ? "" : file.lexically_relative(root).generic_u8string();
  }
};

// One for each file or subfolder, in order, but for those that `isOurs`: this run uses them for other things.
// Namesakes still have the same name.
std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const IsOurs& isOurs);

// Whether the entries are named as one student's files are, such as main.cpp, and not as people are.
bool looksLikeOneStudent(const std::vector<Student>& students, const Problem& problem);

// The files that may hold a solution, and that we cannot try.
std::vector<Remark> workNotTried(const Student& student, const GradeOptions& options);

}  // namespace common
