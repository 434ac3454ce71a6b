#include "gridlock/verbs/verbs.h"

#include "gridlock/formats/cars.h"
#include "gridlock/formats/results.h"
#include "gridlock/formats/statement.h"
#include "gridlock/verbs/options.h"
#include "gridlock/verbs/search.h"

namespace gridlock {
namespace {

common::Answer answer(common::Source source, const common::Arguments& arguments) {
  const BoardOptions options(arguments);
  FastSearch search;
  Input input = options.read(std::move(source));
  const Metric metric = options.solving.metric;
  const Finding found = solveWithProgress(input.puzzle.board, options.solving, search);
  if (!isPrintable(found, options.solving)) {
    throw common::Error(common::concat(input.name, ": ", whyNotPrintable(found, options.solving)));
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

common::SolveCommand solveCommand() { return {"gridlock", withBoardOptions({"--size N"}), answer, resemblesBoard}; }

}  // namespace gridlock
