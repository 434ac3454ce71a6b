// Plays a game into a field, and checks every step. A step costs at most one bit test for each cube of the piece.
#pragma once

#include <optional>

#include "tetris3d/game/field.h"
#include "tetris3d/game/game.h"

namespace tetris3d {

struct Fault {
  enum class Kind { kLeavesField, kMeetsPiece, kRepeatsCube };
  Kind kind = Kind::kLeavesField;
  std::size_t piece = 0;
  std::size_t step = 0;  // 0 is the piece's appearance, 1 its first operation
  std::size_t cube = 0;
};

// Stops at the first fault.
std::optional<Fault> replay(const Game& game, Field& field);

// The first piece that ends with a cube at this point.
std::optional<std::size_t> ownerOf(const Game& game, Point point);

}  // namespace tetris3d
