// The main of the one-file solver.

#include "common/toolkit/judge/standalone.h"
#include "tetris3d/formats/statement.h"

int main() {
  return common::solveOnJudge("tetris3d", [](common::Source source) {
    return tetris3d::writeCubes(tetris3d::playOrThrow(tetris3d::readGame(std::move(source))));
  });
}
