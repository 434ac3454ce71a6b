// What a list gives for each board.
#pragma once

#include "gridlock/formats/line.h"
#include "gridlock/formats/puzzle.h"

namespace gridlock {

struct ListOptions {
  bool hasAnswers = false;
  bool reportsEveryLine = false;  // then a title is an error, so that a client gets a reply to each line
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
  std::string answer = {};        // or, for a plain line, all that follows the board
  bool isJson = false;            // the input is standard JSON
  bool hasWrongRowCount = false;  // that is the fault, so it may be a board of another size
};

// What a reader made of the text that it took.
struct Reading {
  enum class Kind {
    kEntry,
    kRow,  // it is held until its board is whole
    kComment,
    kTitle,        // a line or a record with no board
    kHeader,       // of a table, or a member beside the boards of a collection
    kPunctuation,  // a blank line, or what stands between the members of a collection
  };

  Kind kind;
  Entry entry = {};  // for a comment, a title or a header, only its line and its input
};

// For a plain line, or a text of JSON that stands alone: gives the entry the board that was found, and its answer.
void fillFromLine(Entry& entry, FoundBoard found, const ListOptions& options);

// An Error, or a warning, has the cause alone: the caller knows the place.
Puzzle puzzleOf(const Entry& entry, const std::string& target = "");

constexpr const char* kOtherGrids = "; plain \"gridlock\" reads one grid of another size, or with an exit";

}  // namespace gridlock
