#include "gridlock/judge/problem.h"
#include "gridlock/verbs/verbs.h"

int main(int argc, char** argv) {
  const common::Problem problem = gridlock::problem();
  const common::Program program{
      problem.name,
      "Finds a shortest solution of a Rush Hour board, or exits 1 if it has none.\n"
      "It also reads grids up to 16x16 and tables of cars, with the options of show.",
      gridlock::solveCommand(),
      {gridlock::batchVerb(), gridlock::censusVerb(), gridlock::levelsVerb(), gridlock::convertVerb(),
       gridlock::playVerb(), gridlock::showVerb(), common::checkVerb(problem), common::gradeVerb(problem),
       gridlock::genVerb(), common::validateVerb(problem)},
  };
  return common::runProgram(program, common::os::argumentsOf(argc, argv));
}
