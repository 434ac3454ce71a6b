// The fields of a record of CSV or JSON, and which of them are the board and the answer: a field is named, or is the
// only candidate. docs/records.md has the rules.
#pragma once

#include <set>

#include "gridlock/tools/formats/list/entry.h"

namespace gridlock {

struct Field {
  enum class Kind {
    kOrdinary,
    kUnnamed,   // a column whose header is empty, such as pandas' index
    kListItem,  // of a list that is itself a field, so it counts only if an option names it
    kNested,    // an object, or a list that is no text: its parts are the fields that follow
  };

  std::string name;  // such as "reply.text"; the items of a list, and columns with no name, are numbered from 1
  std::string text;  // a list of plain values has an item on each line
  Kind kind = Kind::kOrdinary;
};
using Fields = std::vector<Field>;

// The name of the one field of a record that is a single value.
constexpr const char* kWholeRecord = "(value)";

// Remembers the fields that the first record settled, and holds the later ones to them.
class FieldChooser {
 public:
  // All the rows of a table have the same fields, and its columns may be named by their numbers too.
  FieldChooser(const ListOptions& options, bool isTable) : options_(options), isTable_(isTable) {}

  // Gives the entry its board and its answer, or its fault. Throws a ListError if only an option can tell the fields.
  void choose(const Fields& fields, Entry& entry);
  [[noreturn]] void ask(const std::string& doubt, const Fields& fields, const char* option) const;

 private:
  const Field* find(const Fields& fields, const std::string& name) const;
  const Field& named(const Fields& fields, const std::string& name) const;
  const Field* onlyBoard(const Fields& fields, const std::string& prefix) const;
  const Field& boardField(const Fields& fields);
  const Field& answerField(const Fields& fields, const Field& board);
  bool mayBeAnswer(const Field& field);

  const ListOptions& options_;
  bool isTable_;
  std::int64_t line_ = 0;
  std::string board_;
  std::string answer_;
  std::set<std::string> otherFields_;  // those that have had a number or a board, and may be empty later
};

}  // namespace gridlock
