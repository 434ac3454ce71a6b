// The options of `grade`, and a contestant's command.
#pragma once

#include <map>
#include <set>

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

  std::uint64_t stackMegabytes() const { return std::min<std::uint64_t>(megabytes, 1024); }  // Java takes no more
  os::Limits limitsFor(const std::string& language) const;
  // Whether it is the name of the input or the output file, as it was given or in either case.
  bool isFixedName(const std::string& name) const;
};

std::set<std::string> inEitherCase(const std::string& name);

// From grade's options.
GradeOptions gradeOptionsOf(const Arguments& arguments, const std::string& program);

// Sets Java up as a judge does.
void prepareEnvironment(const GradeOptions& options);
// For the commands that start from now on.
void useForTemporaryFiles(const std::filesystem::path& folder);
// Throws an Error if the disk is full, since a failure may then be none of the solution's.
void requireRoomOnDisk(const std::filesystem::path& folder);

struct Submission {
  const GradeOptions& options;
  CommandLine command;
  std::string language = {};  // the rest is for one that came as a source
  std::filesystem::path builtIn = {};
  std::filesystem::path copy = {};
  std::string sourceName = {};

  // A program's own words, with the student's names for their files, and without Java's lines about its options.
  std::string cleanErrors(std::string errors) const;
};

// A command as the user typed it. An empty one means this program itself.
Submission submissionOf(const GradeOptions& options, CommandLine command, const std::string& program);

}  // namespace common
