#include <tuple>

#include "common/io/output.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/check.h"
#include "tetris3d/tools/judge/problem.h"
#include "tetris3d/tools/verbs/verbs.h"

namespace tetris3d {
namespace {

constexpr std::string_view kShowHelp = R"(usage: tetris3d show IN [ANSWER] [--step PIECE[:OPERATION]] [--svg FILE]

Draws the field at the end of the game, or at its first illegal step. With
ANSWER, marks the cubes that it misses and those that it adds.

  --step 3     after the last operation of piece 3
  --step 3:2   after its second operation; 3:0 is the piece as it appears
  --svg FILE   write an isometric SVG picture; - is standard output

Exit status: 0 drawn, 1 a faulty ANSWER, 2 bad input or an illegal step.

example: tetris3d show tetris3d.in --step 1:1 --svg step.svg
)";

Moment parseStep(const std::string& text, const Game& game) {
  const std::size_t colon = text.find(':');
  const std::optional<std::uint64_t> number = common::parseNumber(text.substr(0, colon), 1, game.pieces.size());
  if (!number) {
    throw common::UsageError(concat("--step ", common::inQuotes(text),
                                    " names no piece: they count from 1, and the game has ", game.pieces.size()));
  }
  const auto piece = static_cast<std::size_t>(*number - 1);
  const std::size_t last = game.pieces[piece].operations.size();
  const std::optional<std::uint64_t> step =
      colon == std::string::npos ? last : common::parseNumber(text.substr(colon + 1), 0, last);
  if (!step)
    throw common::UsageError(
        concat("--step ", common::inQuotes(text), " names no operation: piece ", *number, " has ", last));
  return {piece, static_cast<std::size_t>(*step)};
}

// With no moment, the game has ended.
bool hasHappened(const Fault& fault, std::optional<Moment> moment) {
  return !moment || std::tie(fault.piece, fault.step) <= std::tie(moment->piece, moment->step);
}

int runShow(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--step PIECE[:OPERATION]", "--svg FILE"}, 2);
  const std::optional<std::string> svgPath = arguments.value("--svg");
  auto [test, answer] = common::readShowInput(arguments);
  if (answer && arguments.has("--step"))
    throw common::UsageError("an ANSWER is about the end of the game, so it does not go with --step");
  const GameFile file = readGame(std::move(test));
  std::optional<Moment> moment;
  if (const std::optional<std::string> step = arguments.value("--step")) moment = parseStep(*step, file.game);

  Field field(file.game.size);
  const std::optional<Fault> fault = replay(file.game, field);
  const bool drawsFault = fault && hasHappened(*fault, moment);
  if (drawsFault) moment = {fault->piece, fault->step};
  Scene scene = moment ? sceneAt(file.game, *moment) : sceneAtEnd(file.game);
  if (drawsFault && svgPath) scene.caption.insert(scene.caption.begin(), faultError(file, *fault).what());
  common::Verdict verdict;
  if (answer && !fault) {
    verdict = checkAnswer(file.game, field, *answer);
    scene = sceneOfAnswer(file.game, verdict, *answer);
  }

  common::writeOutput(svgPath.value_or("-"),
                      svgPath ? drawIsometric(scene) : drawInTerminal(scene, common::Screen::ofStandardOutput()));
  if (fault) throw faultError(file, *fault);
  if (svgPath && !verdict.isOk()) common::os::report(scene.caption.front());
  common::os::report(file.note);
  return verdict.isOk() ? common::kSuccess : common::kNegativeResult;
}

}  // namespace

common::Verb showVerb() { return {"show", "draw a game at any step, or an answer and its faults", kShowHelp, runShow}; }

}  // namespace tetris3d
