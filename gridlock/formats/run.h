// A run: lines of six cells that follow one another. It holds whole boards, or else none that can be trusted.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridlock {

struct Row {
  std::int64_t line;
  std::string cells;
};

struct Run {
  std::vector<Row> rows;             // of the boards
  std::vector<std::int64_t> titles;  // the lines that only look like rows

  // The 36 cells that start at that row.
  std::string boardAt(std::size_t row) const;

  // A typo breaks one board, and a lost row most of those after it.
  bool isInStep() const { return brokenTogether() < 2; }
  bool isSound() const { return brokenTogether() == 0; }

 private:
  int brokenTogether() const;
};

// Takes out the titles, such as "Expert", the rulers, such as "------", and the comments.
Run runOf(const std::vector<Row>& lines);

}  // namespace gridlock
