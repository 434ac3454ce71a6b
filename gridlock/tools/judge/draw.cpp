#include "gridlock/tools/judge/draw.h"

#include "common/io/decode.h"
#include "common/tools/judge/check.h"
#include "gridlock/search/bfs/slots.h"
#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/judge/check.h"
#include "gridlock/tools/judge/verify.h"

namespace gridlock {
namespace {

Picture pictureOfNoSolution(const Puzzle& puzzle) {
  return {puzzle.names, {{"start", puzzle.board}}, {"This board has no solution."}, false};
}

Picture pictureOfNumberedMoves(const Puzzle& puzzle, const std::string& answer, const Finding& found,
                               std::size_t best) {
  const auto [replay, verdict] = checkAnswer(puzzle, best, answer);
  Picture picture = pictureOfAnswer(puzzle, replay, common::describe(verdict), verdict.isOk());
  if (replay.isFinished && verdict.outcome == common::Outcome::kWrongAnswer) addShorter(picture, found, Metric::kMoves);
  return picture;
}

std::string movesInAnswerFile(const Puzzle& puzzle, const std::string& bytes) {
  const std::string text = common::withPlainCharacters(common::decodeText(bytes));
  if (!puzzle.hasCells()) return movesOfTable(text);
  // What `batch` prints before the moves is skipped. Other words before the board are a part of the answer.
  const std::size_t at = text.find(puzzle.text);
  const bool followsCount = at != std::string::npos && text.find_first_not_of("0123456789?- \n") >= at;
  return followsCount ? text.substr(at + puzzle.text.size()) : text;
}

Picture pictureOfWrittenMoves(const Puzzle& puzzle, const std::string& answer, const Solver& solve, Metric metric) {
  const PlayedAnswer played = playAnswer(puzzle, movesInAnswerFile(puzzle, answer), metric);
  const bool isWorthSearching = played.replay.isFinished || fitsFastSearch(puzzle.board);
  const Finding found = isWorthSearching ? solve(played.asKnown()) : Finding{std::nullopt, 0, Limit::kTime};
  const Judgement judgement = judgeAnswer(puzzle, played, found, metric);
  if (found.isProved() && !found.solution) return pictureOfNoSolution(puzzle);
  const bool isCorrect = judgement.kind == Judgement::Kind::kOk || judgement.kind == Judgement::Kind::kSolved;
  const std::string caption = common::concat(isCorrect ? judgement.name() : "wrong answer", ": ", judgement.reason);
  Picture picture = pictureOfAnswer(puzzle, played.replay, caption, isCorrect);
  if (judgement.kind == Judgement::Kind::kLong) addShorter(picture, found, metric);
  return picture;
}

}  // namespace

Picture pictureOf(const Input& input, const std::optional<std::string>& answer, const Solver& solve, Metric metric) {
  const Puzzle& puzzle = input.puzzle;
  const bool isTest = input.format == Format::kStatement;
  if (answer && !isTest) return pictureOfWrittenMoves(puzzle, *answer, solve, metric);
  const Finding found = solve({});
  if (!found.solution) return pictureOfNoSolution(puzzle);
  const std::size_t best = isTest ? statementMoveCount(*found.solution) : costOf(*found.solution, metric);
  return answer ? pictureOfNumberedMoves(puzzle, *answer, found, best) : pictureOfSolution(puzzle, found, best, metric);
}

}  // namespace gridlock
