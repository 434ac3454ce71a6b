// What a list gives for each board.
#pragma once

#include "common/error.h"
#include "gridlock/tools/formats/line.h"

namespace gridlock {

struct ListOptions {
  bool hasAnswers = false;
  bool reportsEveryLine = false;  // then a title is an error, so that a client gets a reply to each line
  std::string boardField = {};    // the names that the user gave, if any
  std::string answerField = {};

  bool namesFields() const { return !boardField.empty() || !answerField.empty(); }
};

// A board's cells, or else why a line or a record holds none.
struct Entry {
  std::int64_t line = 0;
  std::string input = {};  // as it came
  std::string fault = {};
  std::string board = {};
  std::size_t width = 0;  // as in FoundBoard
  TargetClues clues = {};
  std::string answer = {};
  bool isJson = false;  // the input is standard JSON

  // An Error has the cause alone: the caller knows the place.
  Puzzle puzzle(const std::string& target = "") const {
    if (!fault.empty()) throw common::Error(fault);
    return parseSquare(board, width, {target, clues.exitRow, clues.lastMoved});
  }
};

// A doubt or a fault after which no further record can be trusted. It has the cause alone.
class ListError : public common::Error {
 public:
  ListError(std::int64_t line, const std::string& cause) : Error(cause), line_(line) {}

  std::int64_t line() const { return line_; }

 private:
  std::int64_t line_;
};

// Gives the entries of one container: plain lines, CSV or JSON.
class EntryReader {
 public:
  virtual ~EntryReader() = default;
  // Nothing at the end.
  virtual std::optional<Entry> next() = 0;
};

}  // namespace gridlock
