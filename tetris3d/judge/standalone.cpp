// The main of the one-file solver.
#include <utility>

#include "common/toolkit/judge/standalone.h"
#include "tetris3d/judge/reference.h"

int main() {
  return common::solveOnJudge("tetris3d", [](common::Source source) {
    return tetris3d::writeCubes(tetris3d::playOrRefuse(tetris3d::readGame(std::move(source))));
  });
}
