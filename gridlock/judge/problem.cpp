#include "gridlock/judge/problem.h"

#include "common/io/decode.h"
#include "gridlock/formats/line.h"
#include "gridlock/judge/reference.h"
#include "gridlock/judge/validate.h"
#include "gridlock/judge/verify.h"

namespace gridlock {
namespace {

std::string inExactLayout(common::Source test) { return writeBoard(readBoard(std::move(test))); }

void shrink(const std::string& test, const common::StillFails& stillFails) {
  Board board = readBoard({"", test});
  common::removeUnneeded(board.blocks, 1, [&] { return stillFails(writeBoard(board)); });
  // A board that is nearer to being solved needs fewer of its blocks, which the next round takes out.
  for (const Move& move : solveOrThrow(board, "")) {
    board.apply(move);
    if (!board.isSolved()) stillFails(writeBoard(board));
  }
}

std::string solve(const std::string& test) { return writeSolution(solveOrThrow(readBoard({"", test}), "")); }

std::string draw(const std::string& test, const std::optional<std::string>& answer) {
  const Input input = readAnyFormat({"", test});
  return drawSheet(pictureOf(input, solveOrThrow(input.puzzle.board, ""), answer));
}

bool isInOtherFormat(common::Source test) {
  const bool startsWithBoard = findBoard(std::string_view(test.bytes).substr(0, 1000)).cells.size() == kCellCount;
  try {
    return readAnyFormat(std::move(test)).format != Format::kStatement;
  } catch (const common::Error&) {
    return startsWithBoard;
  }
}

// Throws the statement reader's error, with a pointer if the test is in another format.
common::Checker makeCheckerOrPoint(common::Source test) try {
  return makeChecker(test);
} catch (const common::Error& error) {
  if (!isInOtherFormat(std::move(test))) throw;
  throw common::Error(common::concat(error.what(),
                                     "; this is not the statement's format: \"gridlock batch --verify\" checks moves "
                                     "such as B+3, and \"gridlock show\" draws them"));
}

}  // namespace

Picture pictureOf(const Input& input, const std::optional<Solution>& solution, const std::optional<std::string>& answer,
                  Metric metric) {
  const Puzzle& puzzle = input.puzzle;
  if (!solution) return {puzzle.names, {{"start", puzzle.board}}, {"This board has no solution."}, false};
  const bool isStatement = input.format == Format::kStatement;
  const std::size_t best = isStatement ? statementMoveCount(*solution) : costOf(*solution, metric);
  if (!answer) return pictureOfSolution(puzzle, *solution, best, metric);
  std::string moves = isStatement ? *answer : common::decodeText(*answer);
  // What `batch` prints before the moves is skipped.
  if (const std::size_t at = moves.find(puzzle.text); at != std::string::npos) moves.erase(0, at + puzzle.text.size());
  const CheckedAnswer checked = isStatement ? checkAnswer(puzzle, best, moves) : verify(puzzle, moves, best, metric);
  return pictureOfAnswer(puzzle, checked.replay, checked.verdict, *solution, metric);
}

common::Problem problem() {
  return {"gridlock",
          {"6\nH 3 1 2\nV 1 2 2\nV 1 4 3\nV 1 6 3\nH 4 5 2\nH 6 1 2\n"},
          makeCheckerOrPoint,
          validate,
          inExactLayout,
          families,
          shrink,
          solve,
          draw};
}

}  // namespace gridlock
