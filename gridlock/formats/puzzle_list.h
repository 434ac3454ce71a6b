// Finds the boards in a stream of decoded text: one on a line, or six lines of six characters.
// Memory stays bounded, whatever the stream holds.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "gridlock/formats/notation.h"

namespace gridlock {

// A board's 36 characters, or else why a line holds none.
struct Entry {
  std::int64_t line = 0;
  std::string board;
  std::string fault;
};

// Throws an Error that names the file and the line.
Puzzle puzzleOf(const Entry& entry, const std::string& file);

// Whether the first line of the text looks like a board or a part of one, even a mistyped one.
bool startsWithBoard(std::string_view text);

class PuzzleList {
 public:
  explicit PuzzleList(std::int64_t firstLine = 1) : line_(firstLine) {}

  void add(std::string_view text);
  void finish();

  // Rows are held back until their run ends, since one lost row would shift every board after it.
  bool holdsRows() const { return !rows_.empty(); }
  // Lets held rows go if they make whole boards. For when the writer waits for its answers.
  void releaseWholeBoards();

  std::deque<Entry> entries;  // found and not yet taken, in input order

 private:
  struct Row {
    std::int64_t line;
    std::string cells;
  };

  void addLine(std::string_view line);
  void addEntry(std::string board, std::string fault);
  void rejectRows(std::size_t count);

  std::int64_t line_;
  std::string unfinishedLine_;
  bool lineIsTooLong_ = false;
  std::vector<Row> rows_;
  std::size_t rowsBeforeBlankLine_ = 0;
};

}  // namespace gridlock
