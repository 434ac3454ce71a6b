// A Rush Hour position of any size, with the exit on any side.
// Rows, columns and blocks count from 0 here, and from 1 in everything that a user reads.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

namespace gridlock {

// The statement's board.
constexpr int kSide = 6;
constexpr int kCellCount = kSide * kSide;
constexpr int kExitRow = 2;
constexpr int kMaxBlocks = kCellCount / 2;

// Any board.
constexpr int kMinSide = 3;
constexpr int kMaxSide = 16;
constexpr std::size_t kTarget = 0;

struct Cell {
  int row = 0;
  int column = 0;
};

// A block's lane is its row if it is horizontal, and its column if it is vertical.
struct Block {
  bool vertical = false;
  int lane = 0;
  int position = 0;  // of its top or left cell, along the lane
  int length = 2;

  constexpr int row() const { return vertical ? position : lane; }
  constexpr int column() const { return vertical ? lane : position; }
  constexpr int end() const { return position + length; }
  constexpr bool isAlongExitRow() const { return !vertical && lane == kExitRow; }
  constexpr bool sharesLaneWith(const Block& other) const { return vertical == other.vertical && lane == other.lane; }
  constexpr Cell cellAt(int along) const { return vertical ? Cell{along, lane} : Cell{lane, along}; }
  constexpr int alongOf(Cell cell) const { return vertical ? cell.row : cell.column; }
  constexpr bool covers(Cell cell) const {
    return (vertical ? cell.column : cell.row) == lane && alongOf(cell) >= position && alongOf(cell) < end();
  }
};

constexpr Block blockAt(bool vertical, int row, int column, int length) {
  return {vertical, vertical ? column : row, vertical ? row : column, length};
}

struct Move {
  std::size_t block = 0;
  int shift = 0;  // negative for up or left
};

// What is in a block's way.
struct Collision {
  std::optional<std::size_t> block;  // nothing for a wall or the edge of the board
  Cell cell;
};

// The blocks lie on the board and do not overlap. The first is the target, and the exit is at one end of its lane.
struct Board {
  std::vector<Block> blocks = {};
  int rows = kSide;
  int columns = kSide;
  bool exitIsAtEnd = true;                         // on the right, or at the bottom
  std::array<std::uint16_t, kMaxSide> walls = {};  // for each row, a bit for each column

  int laneLength(const Block& block) const { return block.vertical ? rows : columns; }
  bool hasWalls() const { return walls != decltype(walls){}; }
  bool isWall(Cell cell) const { return (walls[static_cast<std::size_t>(cell.row)] >> cell.column & 1) != 0; }
  void toggleWall(Cell cell) {
    walls[static_cast<std::size_t>(cell.row)] ^= static_cast<std::uint16_t>(1 << cell.column);
  }
  void apply(Move move) { blocks[move.block].position += move.shift; }

  std::optional<std::size_t> ownerOf(Cell cell) const {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      if (blocks[i].covers(cell)) return i;
    }
    return std::nullopt;
  }

  // The first block or wall on the cells of a block that is not yet on the board.
  std::optional<Collision> overlapOf(const Block& block) const {
    for (int along = block.position; along < block.end(); ++along) {
      const Cell cell = block.cellAt(along);
      if (const std::optional<std::size_t> owner = ownerOf(cell); owner || isWall(cell)) return Collision{owner, cell};
    }
    return std::nullopt;
  }

  // The slide that takes the target to the edge. Its shift is 0 if the target is there.
  Move moveToExit() const {
    const Block& target = blocks[kTarget];
    return {kTarget, exitIsAtEnd ? laneLength(target) - target.end() : -target.position};
  }
  bool isSolved() const { return moveToExit().shift == 0; }
};

// The moves that bring the target to the edge. There are none if it starts there.
using Solution = std::vector<Move>;

// What a shortest solution has the fewest of.
enum class Metric { kMoves, kCells };

inline std::size_t costOf(Move move, Metric metric) {
  return metric == Metric::kMoves ? 1 : static_cast<std::size_t>(std::abs(move.shift));
}

inline std::size_t costOf(const Solution& moves, Metric metric) {
  std::size_t cost = 0;
  for (const Move& move : moves) cost += costOf(move, metric);
  return cost;
}

}  // namespace gridlock
