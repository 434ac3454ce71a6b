// The options of `grade`, and a contestant's command.
#pragma once

#include <map>

#include "common/toolkit/cli/arguments.h"
#include "common/toolkit/grade/languages.h"
#include "common/toolkit/os/meter.h"

namespace common {

struct GradeOptions {
  std::vector<Language> languages;
  std::map<std::string, Seconds> cpuLimits;  // by a language's name in lower case; "" is for all the others
  std::optional<Seconds> wallLimit;
  Seconds compileLimit{};
  std::uint64_t megabytes = 0;
  bool usesFiles = true;
  bool usesStreams = true;
  std::string inputFile;
  std::string outputFile;
  std::filesystem::path scratch = {};  // holds all that a run leaves

  os::Limits limitsFor(const std::string& language) const;
};

// From grade's options.
GradeOptions gradeOptionsOf(const Arguments& arguments, const std::string& program);

// Points temporary files into the scratch folder, and sets Java up as a judge does.
void prepareEnvironment(const GradeOptions& options);

// A program's own words, without Java's line about that set-up, and without the folder that it was built in.
std::string cleanErrors(std::string errors, const std::filesystem::path& builtIn);

struct Submission {
  const GradeOptions& options;
  CommandLine command;
  std::string language = {};
  std::filesystem::path builtIn = {};  // if it came as a source
};

// A command as the user typed it. An empty one means this program itself.
Submission submissionOf(const GradeOptions& options, CommandLine command, const std::string& program);

}  // namespace common
