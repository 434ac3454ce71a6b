#include "gridlock/judge/problem.h"

#include <utility>

#include "gridlock/formats/line.h"
#include "gridlock/judge/check.h"
#include "gridlock/judge/reference.h"
#include "gridlock/judge/validate.h"
#include "gridlock/picture/story.h"
#include "gridlock/solver/any_board.h"

namespace gridlock {
namespace {

std::string inExactLayout(common::Source test) { return writeBoard(readBoard(std::move(test))); }

void shrink(const std::string& test, const common::StillFails& stillFails) {
  Board board = readBoard({"", test});
  common::removeNeedless(board.blocks, 1, [&] { return stillFails(writeBoard(board)); });
  // A board that is nearer to being solved needs fewer of its blocks, which the next round takes out.
  for (const Move& move : solveOrRefuse(board, "")) {
    board.apply(move);
    stillFails(writeBoard(board));
  }
}

std::string solve(const std::string& test) { return writeSolution(solveOrRefuse(readBoard({"", test}), "")); }

std::string draw(const std::string& test, const std::optional<std::string>& answer) {
  const Input input = readAnyFormat({"", test});
  return drawSheet(storyOf(input, solveOrRefuse(boardOf(input.puzzle.lot), ""), answer));
}

bool isInOtherFormat(common::Source test) {
  const bool startsWithBoard = findBoard(std::string_view(test.bytes).substr(0, 1000)).word.size() == kCellCount;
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

common::Problem problem() {
  return {"gridlock", makeCheckerOrPoint, validate, inExactLayout, families, shrink, solve, draw};
}

}  // namespace gridlock
