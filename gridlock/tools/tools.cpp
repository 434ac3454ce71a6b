#include "gridlock/tools/tools.h"

#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/judge/problem.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/running/search_messages.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

common::Answer answerWithOptions(common::Source source, const common::Arguments& arguments) {
  const BoardOptions options(arguments);
  Input input = options.read(std::move(source));
  const Metric metric = options.solving.metric;
  const Finding found = solveWithProgress(input.puzzle, input.name, options.solving);
  if (!isPrintable(found, options.solving)) {
    throw common::Error(common::concat(input.name, ": ", whyNotPrintable(input.puzzle, found, options.solving)));
  }
  input.notes.push_back(noteIfUnproved(found, metric, input.name));
  if (input.format == Format::kNotation) {
    const int status = found.solution ? common::kSuccess : common::kNegativeResult;
    return {writeResult(input.puzzle, found, metric), input.notes, status};
  }
  if (!found.solution) throw noSolutionError(input.name);
  if (input.format == Format::kCars) return {writeCarMoves(input.puzzle, *found.solution), input.notes};
  return {writeSolution(*found.solution), input.notes};
}

}  // namespace

common::Answer answerOtherFormat(common::Source source) {
  return answerWithOptions(std::move(source), common::Arguments({}, {}, 0));
}

int runTools(const common::Solver& solver, const common::CommandLine& words) {
  const common::Problem ours = problem();
  return common::runProgram({solver,
                             "Finds a shortest solution of a Rush Hour board, or exits 1 if it has none.\n"
                             "It also reads grids up to 16x16 and tables of cars, with the options of show.",
                             {batchVerb(), censusVerb(), levelsVerb(), convertVerb(), playVerb(), showVerb(),
                              common::checkVerb(ours), common::gradeVerb(ours), genVerb(), common::validateVerb(ours)},
                             withBoardOptions({"--size N"}),
                             answerWithOptions},
                            words);
}

}  // namespace gridlock
