#include "common/toolkit/grade/verb.h"
#include "gridlock/judge/problem.h"
#include "gridlock/verbs/solve.h"
#include "gridlock/verbs/verbs.h"

int main(int argc, char** argv) {
  const common::Problem problem = gridlock::problem();
  const common::Program program{
      problem.name,
      "Finds a shortest solution of a 6x6 Rush Hour board, or exits 1 if it has none.",
      common::solver(problem.name, common::Prefer::kFixedFile, gridlock::solveInput),
      {gridlock::batchVerb(), gridlock::censusVerb(), gridlock::showVerb(), common::checkVerb(problem),
       common::gradeVerb(problem), gridlock::genVerb(), common::validateVerb(problem)},
  };
  return common::runProgram(program, common::os::argumentsOf(argc, argv));
}
