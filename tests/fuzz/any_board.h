// What must hold for a board, whichever reader found it.
#pragma once

#include "gridlock/formats/cars.h"
#include "gridlock/picture/story.h"
#include "gridlock/solver/any_board.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive_lot.h"

inline void solveAndCompare(const gridlock::Input& input) try {
  using namespace gridlock;
  const Lot& lot = input.puzzle.lot;
  const Metric metric = lot.blocks.size() % 3 == 0 ? Metric::kCells : Metric::kMoves;
  const tests::NaiveLot twin(lot);
  const std::optional<int> naive = twin.solve(metric, 200);
  if (!naive) return;  // too slow for the twin
  Search search;
  const std::optional<Solution> solution = solveLot(lot, {metric, 1 << 17}, search);
  require(solution.has_value() == (*naive >= 0), "the twin agrees on whether there is a solution");
  if (!solution) return;
  const std::vector<Move> moves = withLastMove(lot, *solution);
  require(twin.isSolvedBy(moves) && static_cast<int>(costOf(moves, metric)) == *naive, "ours is a shortest solution");
  const std::string answer = input.format == Format::kCars ? writeCarMoves(input.puzzle, *solution)
                                                           : writeResult(input.puzzle, solution, metric);
  const Story story = storyOf(input, solution, answer, metric);
  require(story.endsWell, "our own answer verifies");
  require(drawInTerminal(story, {}).find('\x1B') == std::string::npos && !drawSheet(story).empty(), "it can be drawn");
} catch (const gridlock::SearchTooLarge&) {
  // The limit keeps a run short.
}
