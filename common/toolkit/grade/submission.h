// A contestant's command, and the terms on which it runs.
#pragma once

#include <chrono>
#include <string>

#include "common/toolkit/cli/arguments.h"

namespace common {

struct Submission {
  CommandLine command;
  std::chrono::duration<double> timeLimit{};
  bool usesFiles = true;
  bool usesStreams = true;
  std::string inputFile;
  std::string outputFile;
};

// From grade's options --time-limit, --io and --files. An empty command means this program itself.
Submission submissionOf(const Arguments& arguments, CommandLine command, const std::string& program);

}  // namespace common
