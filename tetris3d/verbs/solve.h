// Plain `tetris3d`: one game, and the cubes that it leaves.
#pragma once

#include <utility>

#include "common/toolkit/cli/solve.h"
#include "tetris3d/formats/statement.h"
#include "tetris3d/solver/replay.h"

namespace tetris3d {

inline common::Answer solveInput(common::Source source) {
  const GameFile file = readGame(std::move(source));
  Field field(file.game.size);
  if (const std::optional<Fault> fault = replay(file.game, field)) throw faultError(file, *fault);
  return {writeCubes(field), {file.note}};
}

inline common::PlainJob plainJob() {
  return {"tetris3d", common::Prefer::kPipe, {}, [](common::Source source, const common::Arguments&) {
            return solveInput(std::move(source));
          }};
}

}  // namespace tetris3d
