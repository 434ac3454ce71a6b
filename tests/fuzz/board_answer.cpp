#include <sstream>

#include "gridlock/statement_format.h"
#include "gridlock/tools/judge/check.h"
#include "gridlock/tools/judge/draw.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const Input input = readAnyFormat({"f", "6 H 3 1 2 V 1 2 2 V 1 4 3 V 1 6 3 H 4 5 2 H 6 1 2"});
  const CheckedAnswer checked = checkAnswer(input.puzzle, 4, bytes);
  require(checked.verdict.outcome != common::Outcome::kFail, "no answer makes the checker fail");
  require(checked.verdict.message == common::printable(checked.verdict.message), "the message is one printable line");

  std::istringstream given(bytes.rfind("\xEF\xBB\xBF", 0) == 0 ? bytes.substr(3) : bytes);
  std::string exact;
  int count = 0;
  for (std::string word; given >> word; ++count) exact += word + (count % 2 == 0 ? '\n' : ' ');
  const bool isRight = checked.replay.firstMoves.size() == 4 && exact == writeSolution(checked.replay.firstMoves) &&
                       tests::solves(tests::toNotation(input.puzzle.board), checked.replay.firstMoves);
  require(checked.verdict.isOk() == isRight, "an answer is ok exactly if it round-trips and the twin replays it");

  if (checked.replay.count > 8) return;  // more frames are slower, and no different
  const Picture picture = pictureOf(input, bytes, [](const Finding&) {
    return Finding{Solution{{4, -3}, {3, 3}, {2, 3}, {0, 4}}};
  });
  require(picture.isCorrect == isRight, "show agrees with check");
  require(drawInTerminal(picture, {}).find('\x1B') == std::string::npos, "the drawing is plain text");
}
