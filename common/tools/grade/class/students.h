// A class: who handed in what, and what became of it.
#pragma once

#include "common/tools/grade/class/attempt.h"

namespace common {

struct Student {
  std::string name;
  std::filesystem::path entry;                      // their file or folder
  std::filesystem::path root;                       // their folder, or the class's
  std::vector<std::filesystem::path> files = {};    // all that they handed in
  std::vector<std::filesystem::path> sources = {};  // those in a language that we have

  bool isDone = false;
  std::vector<Attempt> attempts = {};  // in the order in which they were tried
  Attempt best = {};
  std::string warning = {};  // why the coach should look at a mark

  std::string nameOf(const std::filesystem::path& file) const {
    return file.empty() ? "" : file.lexically_relative(root).generic_u8string();
  }
};

// One for each file or subfolder, in order, but for those that `isOurs`: this run uses them for other things.
std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const IsOurs& isOurs);

// Whether the folder's entries are named as one student's files are, such as main.cpp, and not as people are.
bool looksLikeOneStudent(const std::filesystem::path& folder, const std::vector<Student>& students,
                         const Problem& problem, const IsOurs& isOurs);

// What may hold a solution that we cannot try. Empty if there is nothing of the kind.
std::string whyNotTried(const Student& student, const GradeOptions& options);

}  // namespace common
