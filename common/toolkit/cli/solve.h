// The statement's job, the same for both programs: choose the input, solve it, and write the answer.
#pragma once

#include <string>

#include "common/io/source.h"
#include "common/toolkit/cli/program.h"

namespace common {

struct Answer {
  std::string text;
  std::vector<std::string> notes;  // for standard error, once the answer is written
  int status = kSuccess;
};

// What to read when a pipe and the fixed file are both on offer.
enum class Prefer { kFixedFile, kPipe };

struct PlainJob {
  std::string program;
  Prefer preference;
  std::vector<std::string> options;  // besides -o
  Answer (*solve)(Source, const Arguments&);
};

Action solver(const PlainJob& job);

}  // namespace common
