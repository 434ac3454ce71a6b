// Reads a game of 3D tetris, replays it, and writes the cubes that its pieces fill.
#include "common/io/solver.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/tools.h"

namespace tetris3d {
namespace {

common::Answer answerTest(common::Source test) {
  const GameFile file = readGame(std::move(test));
  const Field field = playOrThrow(file);
  return {writeCubes(field), {file.note}};
}

}  // namespace
}  // namespace tetris3d

int main(int argc, char** argv) {
  const common::Solver solver{"tetris3d", tetris3d::answerTest, tetris3d::resemblesGame};
  const common::CommandLine words = common::os::argumentsOf(argc, argv);
  const std::optional<common::FileNames> files = common::onlyFileNames(words);
  return files ? common::runSolver(solver, *files) : tetris3d::runTools(solver, words);
}
