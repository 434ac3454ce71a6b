// Reads a Rush Hour board, finds a shortest solution, and writes it.
#include "common/io/solver.h"
#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/statement_format.h"
#include "gridlock/tools/tools.h"

namespace gridlock {
namespace {

common::Answer answerTest(common::Source test) {
  common::WordReader words(std::move(test));
  const Board board = readBoard(words);
  const std::optional<Solution> solution = FastSearch().solve(board);
  if (!solution) throw noSolutionError(words.name());
  return {writeSolution(*solution), {words.note()}};
}

common::Answer answerAnyBoard(common::Source source) {
  return isPlainlyTest(source) ? answerTest(std::move(source)) : answerOtherFormat(std::move(source));
}

}  // namespace
}  // namespace gridlock

int main(int argc, char** argv) {
  const common::Solver solver{"gridlock", gridlock::answerAnyBoard, gridlock::resemblesBoard};
  const common::CommandLine words = common::os::argumentsOf(argc, argv);
  const std::optional<common::FileNames> files = common::onlyFileNames(words);
  return files ? common::runSolver(solver, *files) : gridlock::runTools(solver, words);
}
