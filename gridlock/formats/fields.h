// Chooses the board and the answer among the fields of each record of a list.
#pragma once

#include "gridlock/formats/entry.h"
#include "gridlock/formats/json.h"

namespace gridlock {

class FieldChooser {
 public:
  explicit FieldChooser(ListOptions options) : options_(std::move(options)) {}

  // Gives the entry its board and its answer, or its fault. Returns false if no field holds anything like a board.
  // The columns of a table may be named by their numbers too.
  bool choose(const std::vector<Field>& fields, bool isTable, Entry& entry);

  // Which fields were chosen without an option, with the line: the first choice, and the first that differs from it.
  const std::vector<std::pair<std::int64_t, std::string>>& notes() const { return notes_; }

 private:
  const Field* chooseAnswer(const std::vector<Field>& fields, const Field& board, const Entry& entry);
  void note(const Field& board, const Field* answer, std::int64_t line);

  ListOptions options_;
  std::string board_;  // the fields that the first records settled
  std::string answer_;
  std::vector<std::pair<std::int64_t, std::string>> notes_;
};

}  // namespace gridlock
