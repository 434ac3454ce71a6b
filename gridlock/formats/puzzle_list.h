// Finds the boards in a stream of decoded text: one on a line, or six lines of six characters.
// docs/lists.md has the rules. Memory stays bounded, but for a run of rows, which is held until it ends.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>

#include "gridlock/formats/notation.h"
#include "gridlock/formats/run.h"

namespace gridlock {

// A square board's cells, or else why a line holds none.
struct Entry {
  std::int64_t line = 0;
  std::string board;
  std::string rest;  // of the line; with answers, the moves
  std::string fault;
  bool isBrokenRun = false;
};

// Throws an Error that names the file and the line.
Puzzle puzzleOf(const Entry& entry, const std::string& file, const std::string& target = "");

class PuzzleList {
 public:
  // With answers, a line may be far longer, and anything may follow its board.
  explicit PuzzleList(std::int64_t firstLine = 1, bool hasAnswers = false)
      : line_(firstLine), hasAnswers_(hasAnswers) {}

  void add(std::string_view text);
  void finish();

  // Whether the writer may have written whole boards of rows, and be waiting for their answers.
  bool hasPendingRows() const { return rows_.size() >= kSide && unfinishedLine_.empty(); }
  // A broken board may mean that a row was lost, and that the writer has only paused.
  void answerWaitingWriter(bool evenIfBroken);

  // What was skipped.
  bool hasTitles() const { return titles_.count > 0; }
  std::vector<std::string> notes(const std::string& file) const;

  std::deque<Entry> entries;  // found and not yet taken, in input order

 private:
  struct Skipped {
    std::int64_t count = 0;
    std::int64_t firstLine = 0;

    void add(std::int64_t line) { firstLine = count++ == 0 ? line : std::min(firstLine, line); }
  };

  void addLine(std::string_view line);
  void addRow(std::string cells);
  void addFault(std::string fault);
  void endRun();

  std::int64_t line_;
  bool hasAnswers_;
  std::string unfinishedLine_;
  bool lineIsTooLong_ = false;
  std::vector<Row> rows_;
  bool runIsSpaced_ = false;      // it has a blank line after each row
  bool runFollowsFault_ = false;  // which may be the start of its first board
  Skipped titles_;
  Skipped commentedBoards_;
};

}  // namespace gridlock
