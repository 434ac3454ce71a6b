// Every board within the statement, sorted into fleets. A fleet is what each lane holds, which no move changes.
//
// A lane holds nothing, a car, a truck, two cars, or a car and a truck in either order: six loads. Row 3 holds the
// target, so a fleet is a number in base 6 for five rows, and another for six columns.
#pragma once

#include <array>
#include <vector>

#include "gridlock/solver/board.h"

namespace gridlock {

constexpr unsigned kRowLoads = 6 * 6 * 6 * 6 * 6;
constexpr unsigned kColumnLoads = kRowLoads * 6;

// The loads as seen in a mirror that swaps left and right.
unsigned mirroredRows(unsigned loads);
unsigned mirroredColumns(unsigned loads);

using Positions = std::array<std::uint8_t, kMostBlocks>;  // of a fleet's blocks

// A seed is a position in which no block can move up or left. Each cluster has one: slide that way until it is so.
struct Fleet {
  Board board;  // the target, the rows from the top, then the columns from the left; with no positions
  std::vector<Positions> seeds;
};

// The fleets that have the same rows.
class Fleets {
 public:
  explicit Fleets(unsigned rowLoads);

  // Returns false if these columns do not fit with the rows.
  bool find(unsigned columnLoads, Fleet& fleet) const;

 private:
  // One way to place the horizontal blocks.
  struct Rows {
    Positions positions;
    std::array<std::uint32_t, kSide> fits;  // for each column, a bit for each of its layouts that suits a seed
  };

  void placeRows(std::size_t depth, std::size_t blocks, Positions& positions, Cells covered, Cells needed);

  std::array<unsigned, kSide> loads_{};  // the target's row first
  std::vector<Block> horizontals_;
  std::vector<Rows> rows_;
  std::vector<std::array<std::uint64_t, kCellCount>> suits_;  // by column * 6 + load, a bit for each of 64 rows_
};

}  // namespace gridlock
