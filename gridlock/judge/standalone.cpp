// The main of the one-file solver, which knows only the statement's format.
#include <utility>

#include "common/toolkit/judge/standalone.h"
#include "gridlock/judge/reference.h"

int main() {
  return common::solveOnJudge("gridlock", [](common::Source source) {
    common::Words words(std::move(source));
    const gridlock::Board board = gridlock::readBoard(words);
    return gridlock::writeSolution(gridlock::solveOrRefuse(board, words.name()));
  });
}
