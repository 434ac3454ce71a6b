#include "gridlock/judge/problem.h"

#include <utility>

#include "gridlock/judge/check.h"
#include "gridlock/judge/reference.h"
#include "gridlock/judge/validate.h"
#include "gridlock/picture/story.h"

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
  return drawSheet(storyOf({readBoard({"", test}), "", ""}, answer));
}

}  // namespace

common::Problem problem() { return {"gridlock", makeChecker, validate, inExactLayout, families, shrink, solve, draw}; }

}  // namespace gridlock
