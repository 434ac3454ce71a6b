// What `tetris3d` can do. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/cli/program.h"
#include "tetris3d/formats/statement.h"

namespace tetris3d {

// Plain `tetris3d`: one game, and the cubes that it leaves.
inline common::Answer solveInput(common::Source source, const common::Arguments& /*arguments*/) {
  const GameFile file = readGame(std::move(source));
  return {writeCubes(playOrThrow(file)), {file.note}};
}

common::Verb genVerb();
common::Verb showVerb();

}  // namespace tetris3d
