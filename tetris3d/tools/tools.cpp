#include "tetris3d/tools/tools.h"

#include "tetris3d/tools/judge/problem.h"
#include "tetris3d/tools/verbs/verbs.h"

namespace tetris3d {

int runTools(const common::Solver& solver, const common::CommandLine& words) {
  const common::Problem ours = problem();
  return common::runProgram(
      {solver,
       "Replays a game of 3D tetris, and prints the cubes that its pieces fill.",
       {showVerb(), common::checkVerb(ours), common::gradeVerb(ours), genVerb(), common::validateVerb(ours)}},
      words);
}

}  // namespace tetris3d
