// The judge's own answer.
#pragma once

#include "tetris3d/formats/statement.h"
#include "tetris3d/solver/replay.h"

namespace tetris3d {

// The field at the end of the game. Throws an Error that names an illegal step.
inline Field playOrRefuse(const GameFile& file) {
  Field field(file.game.size);
  if (const std::optional<Fault> fault = replay(file.game, field)) throw faultError(file, *fault);
  return field;
}

}  // namespace tetris3d
