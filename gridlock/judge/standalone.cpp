// The main of the one-file solver, which knows only the statement's format.

#include "common/toolkit/judge/standalone.h"
#include "gridlock/judge/reference.h"

int main() {
  return common::solveOnJudge("gridlock", [](common::Source source) {
    common::WordReader words(std::move(source));
    const gridlock::Board board = gridlock::readBoard(words);
    return gridlock::writeSolution(gridlock::solveOrThrow(board, words.name()));
  });
}
