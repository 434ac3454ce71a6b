// A program is a solver and a table of verbs. This picks one, prints the help, and turns errors into exit statuses.
#pragma once

#include <functional>

#include "common/io/source.h"
#include "common/toolkit/cli/arguments.h"

namespace common {

struct Verb {
  std::string_view name;
  std::string_view summary;
  std::string_view help;                       // in the help texts, PROGRAM stands for the program's name
  std::function<int(const CommandLine&)> run;  // returns the exit status
};

struct Answer {
  std::string text;
  std::vector<std::string> notes;  // for standard error, once the answer is written
  int status = kSuccess;
};

struct SolveCommand {
  std::string program;
  std::vector<std::string> options;  // besides -o
  Answer (*solve)(Source, const Arguments&);
  bool (*resemblesTest)(std::string_view firstLines);  // true for one with a mistake too
};

int runSolver(const CommandLine& words, SolveCommand job);

struct Program {
  std::string_view name;
  std::string_view purpose;
  SolveCommand solve;  // what runs when no verb is named
  std::vector<Verb> verbs;
};

int runProgram(const Program& program, const CommandLine& words);

}  // namespace common
