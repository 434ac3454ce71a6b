// What a list gives for each board.
#pragma once

#include "gridlock/formats/puzzle.h"

namespace gridlock {

struct ListOptions {
  bool hasAnswers = false;
  bool reportsEveryLine = false;  // then a line with no board is an error, unless it is a table's header
  std::string boardField = {};    // the names that the user gave, if any
  std::string answerField = {};

  bool namesFields() const { return !boardField.empty() || !answerField.empty(); }
};

// A square board's cells, or else why a line or a record holds none.
struct Entry {
  std::int64_t line = 0;
  std::string input = {};  // as it came
  std::string fault = {};
  std::string board = {};
  std::string answer = {};  // or, for a plain line, all that follows the board
  bool isJson = false;      // the input is standard JSON
};

}  // namespace gridlock
