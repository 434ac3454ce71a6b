#include "common/io/decode.h"
#include "gridlock/formats/notation.h"
#include "gridlock/judge/verify.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive_board.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const Puzzle puzzle = parsePuzzle("ooBoooooBoooAABooooooooooCCoxooooooo", kSide);
  const CheckedAnswer result = verify(puzzle, common::decodeText(bytes), 3, Metric::kMoves);
  const std::string line = writeVerification(puzzle, result, 3);
  require(common::printable(line.substr(0, line.size() - 1)) + '\n' == line && line.size() < 600,
          "one short, printable line");
  if (result.hasIllegalMove || result.replay.count > Replay::kMaxMovesKept) return;
  const bool isSolved = tests::NaiveBoard(puzzle.board).isSolvedBy(result.replay.firstMoves);
  require(isSolved == result.replay.isFinished, "the twin replays a finished answer, and no other");
  require(result.verdict.isOk() == (isSolved && result.given == 3), "ok means solved in the fewest moves");
}
