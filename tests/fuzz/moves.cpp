#include "common/io/decode.h"
#include "common/io/word_reader.h"
#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/judge/verify.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive_board.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const Puzzle puzzle = parsePuzzle("ooBoooooBoooAABooooooooooCCoxooooooo", kSide);
  const PlayedAnswer played =
      playAnswer(puzzle, common::withPlainCharacters(common::decodeText(bytes)), Metric::kMoves);
  const Judgement judgement = judgeAnswer(puzzle, played, {Solution{{2, -1}, {1, 3}, {0, 4}}}, Metric::kMoves);
  require(common::printable(judgement.reason) == judgement.reason && judgement.reason.size() < 500,
          "the reason is one short, printable line");
  if (played.fault || played.replay.count > Replay::kMaxMovesKept) return;
  const bool isSolved = tests::NaiveBoard(puzzle.board).isSolvedBy(played.replay.firstMoves);
  require(isSolved == played.replay.isFinished, "the twin replays a finished answer, and no other");
  require((judgement.kind == Judgement::Kind::kOk) == (isSolved && played.given == 3),
          "ok means solved in the fewest moves");
}
