// Every board within the statement, grouped by what each lane holds, which no move changes.
//
// A lane holds nothing, a car, a truck, two cars, or a car and a truck in either order: six patterns. Row 3 holds the
// target, so the contents are a number in base 6 for five rows, and another for six columns.
#pragma once

#include <array>
#include <vector>

#include "gridlock/search/bfs/slots.h"

namespace gridlock {

constexpr unsigned kRowPatterns = 6 * 6 * 6 * 6 * 6;
constexpr unsigned kColumnPatterns = kRowPatterns * 6;

// The patterns as seen in a mirror that swaps left and right.
unsigned mirroredRows(unsigned patterns);
unsigned mirroredColumns(unsigned patterns);

using Positions = std::array<std::uint8_t, kMaxBlocks>;  // of the blocks along their lanes

// A seed is a position in which no block can move up or left. Each cluster has one: slide that way until it is so.
struct LaneContents {
  Board board;  // the target, the rows from the top, then the columns from the left; with no positions
  std::vector<Positions> seeds;
};

// Lists the seeds for one choice of the rows, with any choice of the columns.
class SeedFinder {
 public:
  explicit SeedFinder(unsigned rowPatterns);

  // Returns false if these columns do not fit with the rows.
  bool find(unsigned columnPatterns, LaneContents& contents) const;

 private:
  // One way to place the horizontal blocks.
  struct Rows {
    Positions positions;
    std::array<std::uint32_t, kSide> fits;  // for each column, a bit for each of its layouts that suits a seed
  };

  void placeRows(std::size_t depth, std::size_t blocks, Positions& positions, CellMask covered, CellMask needed);

  std::array<unsigned, kSide> patterns_{};  // the target's row first
  std::vector<Block> horizontals_;
  std::vector<Rows> rows_;
  std::vector<std::array<std::uint64_t, kCellCount>>
      fitsColumn_;  // by column * 6 + pattern, a bit for each of 64 rows_
};

}  // namespace gridlock
