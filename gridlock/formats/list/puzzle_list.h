// Reads a list as a stream. The text goes from the cursor, through one reader and past the guard, to the queue.
// Memory stays bounded, but for rows that follow one another, which are held until they end.
#pragma once

#include "gridlock/formats/list/csv_reader.h"
#include "gridlock/formats/list/json_reader.h"
#include "gridlock/formats/list/row_joiner.h"

namespace gridlock {

class PuzzleList {
 public:
  explicit PuzzleList(TextStream stream, ListOptions options = {}, std::int64_t firstLine = 1)
      : options_(std::move(options)), cursor_(std::move(stream), firstLine) {}
  PuzzleList(const PuzzleList&) = delete;
  PuzzleList& operator=(const PuzzleList&) = delete;

  // Nothing at the end, or where it would have to wait for input and may not.
  std::optional<Entry> next(bool mayWait = true);

  bool hasTitles() const { return guard_.hasTitles(); }
  std::vector<std::string> notes(const std::string& file) const;

 private:
  std::optional<Entry> nextAtEnd();
  bool mayHaveToWait() const;
  void answerWaitingWriter();
  void readSome();
  Reading readWithOneReader();

  ListOptions options_;
  Cursor cursor_;
  EntryQueue queue_;
  Guard guard_{options_};
  RowJoiner rows_{options_, queue_, guard_};
  FieldChooser chooser_{options_};
  CsvReader csv_{cursor_, chooser_, options_};
  JsonReader json_{cursor_, chooser_, options_};
};

}  // namespace gridlock
