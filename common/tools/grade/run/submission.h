// A solution that is ready to run: a source that has been built, or a command.
#pragma once

#include "common/tools/grade/options.h"

namespace common {

struct Submission {
  const GradeOptions& options;
  CommandLine command;
  const Language* language = nullptr;  // this and the rest are for one that came as a source
  std::filesystem::path top = {};      // holds the copies of the student's files
  std::filesystem::path builtIn = {};
  std::filesystem::path copy = {};
  std::string sourceName = {};

  // A program's own words, with the student's names for their files, and without Java's lines about its options.
  std::string cleanErrors(std::string errors) const;
  // Copies all that was built into that new folder, and returns what runs it there.
  Submission copiedTo(const std::filesystem::path& folder) const;
};

// A command as the user typed it. An empty one means this program itself.
Submission submissionOf(const GradeOptions& options, CommandLine command, const std::string& program);

}  // namespace common
