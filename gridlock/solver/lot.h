// A board of any size, with the exit on any side. Board is the 6x6 one that the fast search takes.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "gridlock/solver/board.h"

namespace gridlock {

constexpr int kLeastSide = 3;
constexpr int kMostSide = 16;

constexpr std::size_t indexOf(Spot spot) {
  return static_cast<std::size_t>(spot.row) * kMostSide + static_cast<std::size_t>(spot.column);
}

constexpr Spot spotOf(const Block& block, int along) {
  return block.vertical ? Spot{along, block.lane} : Spot{block.lane, along};
}
constexpr int alongOf(const Block& block, Spot spot) { return block.vertical ? spot.row : spot.column; }

constexpr bool covers(const Block& block, Spot spot) {
  return (block.vertical ? spot.column : spot.row) == block.lane && alongOf(block, spot) >= block.position &&
         alongOf(block, spot) < block.end();
}

// The blocks lie on the lot and do not overlap. The first is the target, and the exit is at one end of its lane.
struct Lot {
  int rows = kSide;
  int columns = kSide;
  std::vector<Block> blocks = {};
  std::bitset<std::size_t{kMostSide}* kMostSide> walls = {};
  bool exitIsAhead = true;  // on the right, or at the bottom

  int laneLength(const Block& block) const { return block.vertical ? rows : columns; }
  void apply(Move move) { blocks[move.block].position += move.shift; }

  std::optional<std::size_t> ownerOf(Spot spot) const {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      if (covers(blocks[i], spot)) return i;
    }
    return std::nullopt;
  }

  // The slide that takes the target to the edge. Its shift is 0 if the target is there.
  Move lastMove() const {
    const Block& target = blocks[kTarget];
    return {kTarget, exitIsAhead ? laneLength(target) - target.end() : -target.position};
  }
};

// For the statement's boards, which have no walls.
inline Lot lotOf(const Board& board) { return {kSide, kSide, board.blocks}; }

// What a shortest solution has the fewest of.
enum class Metric { kMoves, kCells };

}  // namespace gridlock
