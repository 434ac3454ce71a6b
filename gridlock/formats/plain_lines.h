// Finds the boards among plain lines: one on a line, or six lines of six cells. docs/lists.md has the rules.
#pragma once

#include "gridlock/formats/entry.h"
#include "gridlock/formats/rows.h"

namespace gridlock {

struct SkippedLines {
  std::int64_t count = 0;
  std::int64_t first = 0;

  void add(std::int64_t line) { first = count++ == 0 ? line : std::min(first, line); }
};

class PlainLines {
 public:
  explicit PlainLines(ListOptions options) : options_(std::move(options)) {}

  // Returns false, and adds nothing, unless the line is a row, a comment or blank.
  bool addRowOrGap(std::int64_t number, std::string_view line);
  // Any other line. `entry` has its number and its input. Returns false if it is a title, which is left to the caller.
  bool addLine(std::string_view line, Entry entry);
  void addTitle(Entry entry, bool mayBeHeader = false);
  void addEntry(Entry entry);
  void endRows();

  std::size_t pendingRows() const { return earlier_.size() + rows_.size(); }
  // The writer may be waiting for the answers to whole boards. An invalid one may mean that it has only paused.
  void answerWaitingWriter(bool evenIfInvalid);

  // In input order.
  std::optional<Entry> take();

  SkippedLines titles;
  SkippedLines commentedBoards;

 private:
  void addGap(bool isBlank);
  void addDamagedRow(Entry entry);
  void release(Rows& rows, const Rows::Summary& summary);

  ListOptions options_;
  std::deque<Entry> entries_;  // one with no line stands for the next of `boards_`
  std::deque<Rows> boards_;
  Rows rows_;                   // since the last blank line or comment
  Rows earlier_;                // before it, if they made no whole boards
  bool isSpaced_ = false;       // `earlier_` has a gap after each row
  bool gapIsBlank_ = false;     // the gap after `earlier_` is more than comments
  bool wasJoined_ = false;      // `earlier_` has several boards, and a gap inside one
  std::size_t rowsToDrop_ = 0;  // the rest of a board whose error has been given
};

}  // namespace gridlock
