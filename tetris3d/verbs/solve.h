// Plain `tetris3d`: one game, and the cubes that it leaves.
#pragma once

#include <utility>

#include "common/toolkit/cli/solve.h"
#include "tetris3d/formats/statement.h"

namespace tetris3d {

inline common::Answer solveInput(common::Source source) {
  const GameFile file = readGame(std::move(source));
  return {writeCubes(playOrRefuse(file)), file.note};
}

}  // namespace tetris3d
