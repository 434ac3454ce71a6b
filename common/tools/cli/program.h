// A program is a solver and a table of verbs. This picks one, or prints the help.
#pragma once

#include "common/io/solver.h"
#include "common/tools/cli/arguments.h"

namespace common {

struct Verb {
  std::string_view name;
  std::string_view summary;
  std::string_view help;                       // in the help texts, PROGRAM stands for the program's name
  std::function<int(const CommandLine&)> run;  // returns the exit status
};

struct Program {
  const Solver& solver;  // what runs when no verb is named
  std::string_view purpose;
  std::vector<Verb> verbs;
  std::vector<std::string> options = {};  // of the solver, besides -o
  Answer (*answerWithOptions)(Source, const Arguments&) = nullptr;
};

int runProgram(const Program& program, const CommandLine& words);

}  // namespace common
