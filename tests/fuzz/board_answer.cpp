#include <sstream>

#include "gridlock/formats/statement.h"
#include "gridlock/judge/check.h"
#include "gridlock/picture/story.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const Input input = readAnyFormat({"f", "6 H 3 1 2 V 1 2 2 V 1 4 3 V 1 6 3 H 4 5 2 H 6 1 2"});
  const Board board{input.puzzle.lot.blocks};
  const Review review = reviewAnswer(input.puzzle.lot, 4, bytes);
  require(review.verdict.outcome != common::Outcome::kFail, "no answer makes the checker fail");
  require(review.verdict.message == common::printable(review.verdict.message), "the message is one printable line");

  std::istringstream given(bytes.rfind("\xEF\xBB\xBF", 0) == 0 ? bytes.substr(3) : bytes);
  std::string exact;
  int count = 0;
  for (std::string word; given >> word; ++count) exact += word + (count % 2 == 0 ? '\n' : ' ');
  const bool isRight = review.firstMoves.size() == 3 && exact == writeSolution(review.firstMoves) &&
                       tests::solves(tests::toNotation(board), review.firstMoves);
  require(review.verdict.isOk() == isRight, "an answer is ok exactly if it round-trips and the twin replays it");

  if (review.legalMoves > 8) return;  // more frames are slower, and no different
  const Story story = storyOf(input, Solution{{4, -3}, {3, 3}, {2, 3}}, bytes);
  require(story.endsWell == isRight, "show agrees with check");
  require(drawInTerminal(story, {}).find('\x1B') == std::string::npos, "the drawing is plain text");
}
