#include "tetris3d/judge/problem.h"
#include "tetris3d/verbs/verbs.h"

int main(int argc, char** argv) {
  const common::Problem problem = tetris3d::problem();
  const common::Program program{
      problem.name,
      "Replays a game of 3D tetris, and prints the cubes that its pieces fill.",
      {problem.name, {}, tetris3d::solveInput, tetris3d::resemblesGame},
      {tetris3d::showVerb(), common::checkVerb(problem), common::gradeVerb(problem), tetris3d::genVerb(),
       common::validateVerb(problem)},
  };
  return common::runProgram(program, common::os::argumentsOf(argc, argv));
}
