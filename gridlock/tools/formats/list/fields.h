// Which fields of a record are the board and the answer. docs/records.md has the rules.
#pragma once

#include "gridlock/tools/formats/list/entry.h"
#include "gridlock/tools/formats/list/record.h"

namespace gridlock {

// The first record that has a board settles both fields, and the later ones are held to them.
class FieldChooser {
 public:
  // All the rows of a table have the same fields, so a field that one lacks ends the run.
  FieldChooser(const ListOptions& options, bool isTable)
      : options_(options), isTable_(isTable), boardPath_(options.boardField) {}

  // Gives the entry its board and its answer, or its fault. Throws a ListError if only an option can tell the fields.
  void choose(const Record& record, Entry& entry);
  // For a value that has no fields, or is a list of rows.
  void takeBareBoard(const Field& value, Entry& entry) const;

 private:
  std::string findBoardPath(const Record& record);
  std::string findAnswerPath(const Record& record, const Field& board);
  Field named(const Record& record, const std::string& path) const;
  [[noreturn]] void ask(const std::string& doubt, const Record& record, const char* option) const;

  const ListOptions& options_;
  bool isTable_;
  std::int64_t line_ = 0;
  std::string boardPath_;
  std::string answerPath_;
};

}  // namespace gridlock
