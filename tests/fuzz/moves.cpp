#include "common/io/decode.h"
#include "gridlock/judge/verify.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive_lot.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  using Mark = Verification::Mark;
  const Puzzle puzzle = parsePuzzle("ooBoooooBoooAABooooooooooCCoxooooooo", kSide);
  const Verification result = verify(puzzle, common::decodeText(bytes), 3, Metric::kMoves);
  const std::string line = writeVerification(puzzle, result, 3);
  require(common::printable(line.substr(0, line.size() - 1)) + '\n' == line && line.size() < 600,
          "one short, printable line");
  if (result.mark == Mark::kIllegal || result.review.legalMoves > Review::kMostMovesKept) return;
  const bool isSolved = tests::NaiveLot(puzzle.lot).isSolvedBy(result.review.firstMoves);
  require(isSolved == (result.mark != Mark::kUnfinished), "the twin replays a finished answer, and no other");
  require((result.mark == Mark::kOk) == (isSolved && result.given == 3), "ok means solved in the fewest moves");
}
