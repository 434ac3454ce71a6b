// The move rule, cell by cell. The checker replays with it, and shares no code with the search, so that one bug cannot
// hide in both.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "gridlock/solver/board.h"

namespace gridlock {

// What stops a block.
struct Collision {
  std::optional<std::size_t> block;  // nothing for a wall or the edge of the board
  Cell cell = 0;
};

// Nothing if the move is legal.
inline std::optional<Collision> collisionOf(const Board& board, Move move) {
  const Block& block = board.blocks[move.block];
  for (int step = 1; step <= std::abs(move.shift); ++step) {
    const int entered = move.shift > 0 ? block.end() - 1 + step : block.position - step;
    if (entered < 0 || entered >= kSide)
      return Collision{std::nullopt, block.laneCell(std::clamp(entered, 0, kSide - 1))};
    const Cell cell = block.laneCell(entered);
    if ((board.walls & common::bit(cell)) != 0) return Collision{std::nullopt, cell};
    for (std::size_t other = 0; other < board.blocks.size(); ++other) {
      if ((board.blocks[other].cells() & common::bit(cell)) != 0) return Collision{other, cell};
    }
  }
  return std::nullopt;
}

}  // namespace gridlock
