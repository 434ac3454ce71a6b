// Plain `gridlock`: one board, in either format, and its answer in the same format.
#pragma once

#include "common/toolkit/cli/solve.h"
#include "gridlock/formats/notation.h"

namespace gridlock {

struct Input {
  Puzzle puzzle;  // has no letters if it came in the statement's format
  std::string name;
  std::string note;
};

Input readEitherFormat(common::Source source);

common::Answer solveInput(common::Source source);

}  // namespace gridlock
