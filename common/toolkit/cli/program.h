// A program is a solver and a table of verbs. This picks one, prints the help, and turns errors into exit statuses.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/toolkit/cli/arguments.h"

namespace common {

// Returns the exit status.
using Action = std::function<int(const CommandLine&)>;

struct Verb {
  std::string_view name;
  std::string_view summary;
  std::string_view help;  // in the help texts, PROGRAM stands for the program's name
  Action run;
};

struct Program {
  std::string_view name;
  std::string_view purpose;
  Action solve;  // what runs when no verb is named
  std::vector<Verb> verbs;
};

int runProgram(const Program& program, const CommandLine& words);

}  // namespace common
