// A Rush Hour position. Rows, columns and blocks count from 0 here, and from 1 in everything that a user reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/bits.h"

namespace gridlock {

constexpr int kSide = 6;
constexpr int kCellCount = kSide * kSide;
constexpr int kExitRow = 2;
constexpr int kMostBlocks = kCellCount / 2;
constexpr std::size_t kTarget = 0;

// A cell is row * kSide + column, and a set of cells has that bit for each.
using Cell = unsigned;
using Cells = std::uint64_t;
static_assert(kCellCount <= 64);

constexpr Cell cellAt(int row, int column) { return static_cast<Cell>(row * kSide + column); }

struct Spot {
  int row = 0;
  int column = 0;
};

struct Block {
  bool vertical = false;
  int lane = 0;      // the row of a horizontal block, or the column of a vertical one
  int position = 0;  // of its top or left cell, along the lane
  int length = 2;

  constexpr int row() const { return vertical ? position : lane; }
  constexpr int column() const { return vertical ? lane : position; }
  constexpr int end() const { return position + length; }
  constexpr bool isOnBoard() const { return position >= 0 && end() <= kSide; }
  constexpr bool isAlongExitRow() const { return !vertical && lane == kExitRow; }
  constexpr bool sharesLaneWith(const Block& other) const { return vertical == other.vertical && lane == other.lane; }
  constexpr Cell laneCell(int along) const { return vertical ? cellAt(along, lane) : cellAt(lane, along); }

  constexpr Cells cells() const {
    Cells covered = 0;
    for (int along = position; along < end(); ++along) covered |= common::bit(laneCell(along));
    return covered;
  }
};

constexpr Block blockAt(bool vertical, int row, int column, int length) {
  return {vertical, vertical ? column : row, vertical ? row : column, length};
}

struct Move {
  std::size_t block = 0;
  int shift = 0;  // negative for up or left
};

// The blocks lie on the board and do not overlap. The first is the target, along the exit row.
struct Board {
  std::vector<Block> blocks;
  Cells walls = 0;

  Cells occupied() const {
    Cells cells = walls;
    for (const Block& block : blocks) cells |= block.cells();
    return cells;
  }

  void apply(Move move) { blocks[move.block].position += move.shift; }
};

// The moves that clear the target's way. The last move, which takes it out, is implied.
using Solution = std::vector<Move>;

}  // namespace gridlock
