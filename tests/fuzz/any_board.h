// What must hold for a board, whichever reader found it.
#pragma once

#include "gridlock/search/solve.h"
#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/judge/draw.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive_board.h"

inline void solveAndCompare(const gridlock::Input& input) {
  using namespace gridlock;
  const Board& board = input.puzzle.board;
  const Metric metric = board.blocks.size() % 3 == 0 ? Metric::kCells : Metric::kMoves;
  const tests::NaiveBoard twin(board);
  const std::optional<int> naive = twin.solve(metric, 200);
  if (!naive) return;  // too slow for the twin
  FastSearch search;
  const Finding found = solveBoard(board, {metric}, search);
  const std::optional<Solution>& solution = found.solution;
  require(solution.has_value() == (*naive >= 0), "the twin agrees on whether there is a solution");
  if (!solution) return;
  require(twin.isSolvedBy(*solution) && static_cast<int>(costOf(*solution, metric)) == *naive,
          "ours is a shortest solution");
  const std::string answer =
      input.format == Format::kCars ? writeCarMoves(input.puzzle, *solution) : writeResult(input.puzzle, found, metric);
  const Picture picture = pictureOf(
      input, answer, [&](const Finding& known) { return solveBoard(board, {metric}, search, known); }, metric);
  require(picture.isCorrect, "our own answer verifies");
  require(drawInTerminal(picture, {}).find('\x1B') == std::string::npos && !drawSheet(picture).empty(),
          "it can be drawn");
}
