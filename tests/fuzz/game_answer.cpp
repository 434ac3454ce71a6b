#include <algorithm>
#include <sstream>

#include "tests/fuzz/fuzz.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/check.h"
#include "tetris3d/tools/judge/problem.h"

void fuzz(const std::string& bytes) {
  using namespace tetris3d;
  const GameFile file = readGame({"f", "3 3 3 1 4 2 2 2 3 2 2 2 3 2 2 2 3 2 rotate y rotate z"});
  const common::Verdict verdict = checkAnswer(file.game, playOrThrow(file), bytes);
  require(verdict.outcome != common::Outcome::kFail, "no answer makes the checker fail");
  require(verdict.message == common::printable(verdict.message), "the message is one printable line");

  std::istringstream given(bytes.rfind("\xEF\xBB\xBF", 0) == 0 ? bytes.substr(3) : bytes);
  std::vector<std::string> cubes;
  int count = 0;
  for (std::string word; given >> word; ++count) (count % 3 == 0 ? cubes.emplace_back() : cubes.back() += ' ') += word;
  std::sort(cubes.begin(), cubes.end());
  const std::vector<std::string> right{"1 2 2", "2 2 1", "2 2 2", "2 3 2"};
  require(verdict.isOk() == (cubes == right), "an answer is ok exactly if it has the statement's cubes");

  const Scene scene = sceneOfAnswer(file.game, verdict, bytes);
  require(!verdict.isOk() || !scene.focus, "show marks nothing in a right answer");
  require(drawInTerminal(scene, {}).find('\x1B') == std::string::npos, "the drawing is plain text");
}
