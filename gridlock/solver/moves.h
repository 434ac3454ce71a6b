// The move rule, cell by cell. The checker replays with it, and the searches find their moves in other ways, so
// that one bug cannot hide in both.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "gridlock/solver/lot.h"

namespace gridlock {

// What stops a block.
struct Collision {
  std::optional<std::size_t> block;  // nothing for a wall or the edge of the board
  Spot spot;
};

// Nothing if the move is legal.
inline std::optional<Collision> collisionOf(const Lot& lot, Move move) {
  const Block& block = lot.blocks[move.block];
  for (int step = 1; step <= std::abs(move.shift); ++step) {
    const int entered = move.shift > 0 ? block.end() - 1 + step : block.position - step;
    const int onLot = std::clamp(entered, 0, lot.laneLength(block) - 1);
    const Spot spot = spotOf(block, onLot);
    if (entered != onLot || lot.walls[indexOf(spot)]) return Collision{std::nullopt, spot};
    if (const std::optional<std::size_t> other = lot.ownerOf(spot)) return Collision{other, spot};
  }
  return std::nullopt;
}

}  // namespace gridlock
