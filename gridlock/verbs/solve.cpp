#include "gridlock/verbs/solve.h"

#include <utility>

#include "gridlock/formats/cars.h"
#include "gridlock/formats/statement.h"
#include "gridlock/verbs/options.h"

namespace gridlock {
namespace {

common::Answer answer(common::Source source, const common::Arguments& arguments) {
  const SolverOptions options(arguments);
  Search search;
  const Input input = options.read(std::move(source));
  if (input.format == Format::kStatement) {
    const std::optional<Solution> solution = search.solve({input.puzzle.lot.blocks});
    if (!solution) throw noSolutionError(input.name);
    return {writeSolution(*solution), input.notes};
  }
  const std::optional<Solution> solution = solveWithin(options.task, input.puzzle.lot, search, input.name);
  if (input.format == Format::kNotation) {
    return {writeResult(input.puzzle, solution, options.task.metric), input.notes,
            solution ? common::kSuccess : common::kNegativeResult};
  }
  if (solution) return {writeCarMoves(input.puzzle, *solution), input.notes};
  for (const std::string& note : input.notes) common::os::report(note);  // a wrong size may be the cause
  throw noSolutionError(input.name);
}

}  // namespace

common::PlainJob plainJob() {
  return {"gridlock", common::Prefer::kFixedFile, withSolverOptions({"--size N"}), answer};
}

}  // namespace gridlock
