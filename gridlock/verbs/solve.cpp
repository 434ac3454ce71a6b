#include "gridlock/verbs/solve.h"

#include <utility>

#include "gridlock/formats/puzzle_list.h"
#include "gridlock/formats/statement.h"
#include "gridlock/solver/search.h"

namespace gridlock {
namespace {

Puzzle readOnlyPuzzle(const common::Words& words) {
  PuzzleList list(words.line());
  std::string_view text = words.remaining();
  while (!text.empty() && list.entries.size() < 2) {
    list.add(common::takeLine(text));
    list.add("\n");
  }
  list.finish();
  Puzzle puzzle = puzzleOf(list.entries.at(0), words.name());
  if (list.entries.size() == 1) return puzzle;
  const Entry& extra = list.entries[1];
  throw common::Error(words.name(), extra.line,
                      extra.fault.empty() ? "found a second board; \"gridlock batch\" solves many"
                                          : "expected the end of the input after the board, found more text");
}

}  // namespace

Input readEitherFormat(common::Source source) {
  common::Words words(std::move(source), startsWithBoard);
  Puzzle puzzle = startsWithBoard(words.remaining()) ? readOnlyPuzzle(words) : Puzzle{readBoard(words), "", ""};
  return {std::move(puzzle), words.name(), words.note()};
}

common::Answer solveInput(common::Source source) {
  const Input input = readEitherFormat(std::move(source));
  const std::optional<Solution> solution = Search().solve(input.puzzle.board);
  if (!input.puzzle.letters.empty()) {
    return {writeResult(input.puzzle, solution), input.note, solution ? common::kSuccess : common::kNegativeResult};
  }
  if (!solution) throw noSolutionError(input.name);
  return {writeSolution(*solution), input.note};
}

}  // namespace gridlock
