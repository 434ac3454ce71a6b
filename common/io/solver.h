// The statement's job, the same for both programs: choose the input, answer it, and write the answer.
#pragma once

#include <functional>

#include "common/io/source.h"

namespace common {

struct Solver {
  std::string program;
  std::function<Answer(Source)> answer;
  bool (*resemblesTest)(std::string_view firstLines);  // true for one with a mistake too
};

// With no input named, it is the statement's fixed file or standard input.
struct FileNames {
  std::optional<std::string> input;
  std::optional<std::string> output;
};

// For the calls "PROGRAM [IN] [-o OUT]". Nothing if there is another option, or a word that may be a verb.
std::optional<FileNames> onlyFileNames(const CommandLine& words);

// Returns the exit status, and has reported any error.
int runSolver(const Solver& solver, const FileNames& names);

// Turns any failure of `run` into a line on standard error and an exit status. `call` is such as "PROGRAM show".
int runAndReport(const std::string& call, const std::function<int()>& run);

}  // namespace common
