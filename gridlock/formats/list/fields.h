// The fields of a record of CSV or JSON, and which of them are the board and the answer. docs/records.md has the rules.
#pragma once

#include "common/error.h"
#include "gridlock/formats/list/entry.h"

namespace gridlock {

struct Field {
  // How surely it holds a board.
  enum class Holds { kNoBoard, kFewCells, kBoardAmongWords, kBoard };

  // Decodes the text, and searches it for a board. Nothing else does so again.
  Field(std::string fieldName, std::string fieldText);

  // A field of the record itself, and not of a value nested in it.
  bool isOwn() const { return name.find('.') == std::string::npos; }
  std::string_view beforeBoard() const { return std::string_view(text).substr(0, boardStart); }
  std::string_view afterBoard() const { return std::string_view(text).substr(boardEnd); }

  std::string name;       // such as "reply.text"; the items of a list, and columns with no name, are numbered from 1
  std::string text;       // a list of plain values has an item on each line
  bool isNested = false;  // an object, or a list that holds lists or objects: its parts are the fields that follow
  Holds holds = Holds::kNoBoard;
  std::string cells;
  std::size_t score = 0;  // these two as in FoundBoard
  bool hasRival = false;
  std::size_t boardStart = 0;
  std::size_t boardEnd = 0;
};
using Fields = std::vector<Field>;

// These ignore case, and the keys above a nested one.
bool isNameOfBoard(std::string_view name);
bool isNameOfAnswer(std::string_view name);

enum class RecordFormat { kCsv, kJson };

class FieldChooser {
 public:
  explicit FieldChooser(const ListOptions& options) : options_(options) {}

  // Gives the entry its board and its answer, or its fault. Returns false if no field holds anything like a board.
  bool choose(Fields& fields, RecordFormat format, Entry& entry);

  // Which fields were chosen without an option, with the line: the first choice, and the first that differs from it.
  const std::vector<std::pair<std::int64_t, std::string>>& notes() const { return notes_; }

 private:
  static std::string_view textOfAnswer(const Field& answer, const Field& board);
  const Field* chooseBoard(const Fields& fields, RecordFormat format) const;
  void note(const Field& board, const Field* answer, std::int64_t line);

  const ListOptions& options_;
  std::string board_;  // the fields that the first records settled
  std::string answer_;
  std::pair<std::string, std::string> noted_;  // the choice that the first note names
  std::vector<std::pair<std::int64_t, std::string>> notes_;
};

// "field "reply"".
std::string describe(const Field& field);
// Null if there is none.
const Field* findField(const Fields& fields, std::string_view name);
// For two fields that may both be meant.
common::Error ambiguity(const Field& first, const Field& second, const char* what, const char* option);

}  // namespace gridlock
