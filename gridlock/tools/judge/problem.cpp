#include "gridlock/tools/judge/problem.h"

#include "gridlock/tools/formats/resemblance.h"
#include "gridlock/tools/judge/check.h"
#include "gridlock/tools/judge/draw.h"
#include "gridlock/tools/judge/reference.h"
#include "gridlock/tools/judge/validate.h"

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
  return drawSheet(
      pictureOf(input, answer, [&](const Finding&) { return Finding{solveOrThrow(input.puzzle.board, "")}; }));
}

// Throws the statement reader's error, with a pointer if the test may be in another format.
common::Checker makeCheckerOrPoint(common::Source test) {
  const bool isTest = isPlainlyTest(test);
  try {
    return makeChecker(std::move(test));
  } catch (const common::Error& error) {
    if (isTest) throw;
    throw common::Error(common::concat(
        error.what(), "; check takes only the statement's format, and \"gridlock show IN ANSWER\" takes any"));
  }
}

}  // namespace

common::Problem problem() {
  return {"gridlock",
          {"6\nH 3 1 2\nV 1 2 2\nV 1 4 3\nV 1 6 3\nH 4 5 2\nH 6 1 2\n"},
          makeCheckerOrPoint,
          validate,
          resemblesBoard,
          inExactLayout,
          families,
          shrink,
          solve,
          draw};
}

}  // namespace gridlock
