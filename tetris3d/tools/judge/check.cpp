#include "tetris3d/tools/judge/check.h"

#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/answer.h"
#include "tetris3d/tools/judge/mistakes.h"

namespace tetris3d {
namespace {

using common::Outcome;

// Empty if every cube is listed.
std::string describeMissingCube(const Game& game, const Field& listed) {
  for (std::size_t piece = 0; piece < game.pieces.size(); ++piece) {
    for (const Point cube : finalCubes(game.pieces[piece])) {
      if (!listed.isTaken(listed.indexOf(cube)))
        return concat("cube ", describe(cube), " of piece ", piece + 1, " is missing");
    }
  }
  return "";
}

common::Verdict compare(const Game& game, const Field& field, std::string_view answer) try {
  common::AnswerReader reader(answer);
  Field listed(game.size);
  std::size_t count = 0;
  while (!reader.atEnd() || (count == 0 && !game.pieces.empty())) {
    ++count;
    const std::int64_t x = reader.number("x of cube ", count);
    const std::int64_t y = reader.number("y of cube ", count);
    const std::int64_t z = reader.number("z of cube ", count);
    const auto wrong = [&](const char* fault) {
      return common::Verdict{Outcome::kWrongAnswer,
                             concat("line ", reader.line(), ": cube (", x, ", ", y, ", ", z, ") is ", fault)};
    };
    const Point cube = nearestPoint(x, y, z);
    if (!game.field().contains(cube)) return wrong("outside the field");
    const int index = field.indexOf(cube);
    if (!field.isTaken(index)) return wrong("extra: no piece ends there");
    if (listed.isTaken(index)) return wrong("repeated");
    listed.take(index);
  }
  const std::string missing = describeMissingCube(game, listed);
  if (!missing.empty()) return {Outcome::kWrongAnswer, missing};
  return {Outcome::kOk, common::pluralized(count, "cube")};
} catch (const common::FormatError& error) {
  return {Outcome::kWrongFormat, error.what()};
}

}  // namespace

common::Verdict checkAnswer(const Game& game, const Field& field, std::string_view answer) {
  common::Verdict verdict = compare(game, field, answer);
  if (!verdict.isOk() && withoutCount(answer).size() < answer.size()) {
    return {verdict.outcome, "line 1 holds the count of the cubes, which is not to be printed"};
  }
  if (verdict.outcome != Outcome::kWrongAnswer) return verdict;
  if (const std::optional<Diagnosis> diagnosis = diagnose(game, answer)) {
    const std::string piece = concat("piece ", diagnosis->piece + 1, ' ');
    if (game.pieces.size() > 1 && verdict.message.find(piece) == std::string::npos)
      verdict.message += concat("; ", piece, "is the first that is wrong");
    if (!diagnosis->mistake.empty()) verdict.message += "; it looks as if " + diagnosis->mistake;
  }
  return verdict;
}

common::Checker makeChecker(common::Source test) {
  GameFile file = readGame(std::move(test));
  const auto field = std::make_shared<const Field>(playOrThrow(file));
  return [game = std::move(file.game), field](std::string_view answer) { return checkAnswer(game, *field, answer); };
}

}  // namespace tetris3d
