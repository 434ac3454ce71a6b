#include "gridlock/verbs/verbs.h"

#include "gridlock/formats/cars.h"
#include "gridlock/formats/statement.h"
#include "gridlock/verbs/options.h"

namespace gridlock {
namespace {

common::Answer answer(common::Source source, const common::Arguments& arguments) {
  const BoardOptions options(arguments);
  FastSearch search;
  const Input input = options.read(std::move(source));
  const std::optional<Solution> solution = solveWithin(options.solving, input.puzzle.board, search, input.name);
  if (input.format == Format::kNotation) {
    return {writeResult(input.puzzle, solution, options.solving.metric), input.notes,
            solution ? common::kSuccess : common::kNegativeResult};
  }
  const bool isTable = input.format == Format::kCars;
  if (solution) return {isTable ? writeCarMoves(input.puzzle, *solution) : writeSolution(*solution), input.notes};
  for (const std::string& note : input.notes) common::os::report(isTable ? note : "");  // a wrong size may be the cause
  throw noSolutionError(input.name);
}

}  // namespace

common::SolveCommand solveCommand() {
  return {"gridlock", common::Prefer::kFixedFile, withBoardOptions({"--size N"}), answer};
}

}  // namespace gridlock
