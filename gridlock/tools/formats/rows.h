// The rows of boards that are drawn as grids. Every verb reads them here.
#pragma once

#include <deque>
#include <set>

#include "gridlock/tools/formats/line.h"

namespace gridlock {

// A line of a grid: one word, or single characters with separators between them.
struct GridRow {
  std::string cells;         // empty if the line is no such thing; it may have characters that are no cells
  bool hasExitMark = false;  // an arrow, or the word "exit", follows the cells
  std::string longName;      // the first number of two digits, which counts as one cell that is wrong
  std::size_t size = 0;      // of the line without that mark

  explicit GridRow(std::string_view line);
  bool hasOnlyCells() const { return std::all_of(cells.begin(), cells.end(), isCell); }
  bool fits(std::size_t width) const { return cells.size() == width && hasOnlyCells(); }
};

// Why a line that is meant for a row of that width is none.
std::string whyNotRow(std::string_view line, std::size_t width);

// Collects rows that follow one another. A comment between them does not count, and a word such as "Expert" is no row
// where a board may start. A blank line ends them, unless there is one after every row.
class Rows {
 public:
  explicit Rows(std::size_t width) : width_(width) {}

  // Takes a line, and returns true, unless it ends the rows.
  bool take(std::int64_t line, std::string_view text);
  // For when there are no more. Only then is it known that the last one is no title.
  void finish() { dropLastIfTitle(""); }

  // Of that many rows.
  std::string cellsOf(std::size_t first, std::size_t count) const;
  // The first rows as they came, for an error.
  const std::string& quoted() const { return quoted_; }
  std::size_t count() const { return cells_.size() / width_; }
  std::int64_t lastLine() const { return lastLine_; }
  // Of a square board, counted from 0.
  std::int64_t lineOf(std::size_t board) const { return firstLines_[board]; }
  // Which of these rows has an exit mark, counted from the first of them. Throws an Error if two have.
  std::optional<int> exitRowAmong(std::size_t first, std::size_t count) const;

  // The lines of the words that were no rows.
  const std::vector<std::int64_t>& titleLines() const { return titleLines_; }
  // Why the first damaged row is damaged, or else empty, and its line.
  const std::string& fault() const { return fault_; }
  std::int64_t faultLine() const { return faultLine_; }

 private:
  bool isMeantForRow(const GridRow& row) const;
  void add(std::int64_t line, std::string_view text, const GridRow& row);
  bool endsWithTitle(std::string_view rowBelow) const;
  void dropLastIfTitle(std::string_view rowBelow);

  std::size_t width_;
  std::deque<char> cells_;  // there may be millions, and a string would hold them twice as it grows
  std::string quoted_;
  std::deque<std::int64_t> firstLines_;
  std::set<std::size_t> exitRows_;
  std::vector<std::int64_t> titleLines_;
  std::int64_t lastLine_ = 0;
  std::size_t rowsWithBlankLine_ = 0;
  std::string fault_;
  std::int64_t faultLine_ = 0;
};

}  // namespace gridlock
