#include "tetris3d/tools/judge/mistakes.h"

#include <set>

#include "common/tools/strings.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/answer.h"

namespace tetris3d {
namespace {

using Cubes = std::vector<Point>;

constexpr std::size_t kMaxDiagnosed = std::size_t{kStatementLimit} * kStatementLimit;

struct Mistake {
  std::string description;
  std::array<Rotation, 3> turns = kQuarterTurns;
  std::optional<Point> centre = {};
  bool falls = false;
  std::size_t axesReversed = 0;
};

// A bit for each axis.
unsigned axesTurnedIn(const Game& game) {
  unsigned axes = 0;
  for (const Piece& piece : game.pieces) {
    for (const Operation operation : piece.operations)
      axes |= operation.kind == Operation::Kind::kRotate ? 1U << operation.axis : 0;
  }
  return axes;
}

// An answer shows nothing about an axis that its game never turns about.
std::vector<Mistake> wrongWaysToTurn(unsigned axesTurned) {
  std::vector<Mistake> mistakes;
  for (const unsigned axes : {1U, 2U, 4U, 7U, 3U, 5U, 6U}) {  // the likelier first
    if ((axes & ~axesTurned) != 0) continue;
    std::vector<std::string> names;
    std::array<Rotation, 3> turns = kQuarterTurns;
    for (const Axis axis : kAxes) {
      if ((axes >> axis & 1) == 0) continue;
      names.emplace_back(1, static_cast<char>('x' + axis));
      turns[axis] = turns[axis] * turns[axis] * turns[axis];
    }
    mistakes.push_back(
        {"you turn the wrong way about " + common::joinedWithAnd(names), turns, std::nullopt, false, names.size()});
  }
  return mistakes;
}

std::vector<Mistake> commonMistakes(const Game& game) {
  std::vector<Mistake> mistakes = wrongWaysToTurn(axesTurnedIn(game));
  for (const Point origin : {Point{0, 0, 0}, Point{1, 1, 1}}) {
    mistakes.push_back({"you turn about the origin, and not about the base cube", kQuarterTurns, origin});
  }
  mistakes.push_back({"you let pieces fall, but there is no gravity", kQuarterTurns, std::nullopt, true});
  for (unsigned orders = 0; orders < 8; ++orders) {
    Mistake& mistake =
        mistakes.emplace_back(Mistake{"a rotation overwrites a coordinate, and then uses it to compute the other"});
    for (const Axis axis : kAxes) {  // "u = -v; v = u" gives (-v, -v), and "v = u; u = -v" gives (-u, u)
      const Point u = unit((axis + 1) % 3);
      const Point v = unit((axis + 2) % 3);
      const auto turned = [&](Point p) {
        const Point across = (orders >> axis & 1) == 0 ? -dot(p, v) * (u + v) : dot(p, u) * (v - u);
        return p[axis] * unit(axis) + across;
      };
      mistake.turns[axis] = {turned(unit(kX)), turned(unit(kY)), turned(unit(kZ))};
    }
  }
  return mistakes;
}

Cubes playWithMistake(const Piece& piece, const Mistake& mistake, const std::set<Point>& taken) {
  Pose pose{piece.cubes.front(), {}};
  for (const Operation operation : piece.operations) {
    const bool turns = operation.kind == Operation::Kind::kRotate;
    pose.base = pose.base + operation.shift();
    if (turns) pose.rotation = mistake.turns[operation.axis] * pose.rotation;
    if (turns && mistake.centre)
      pose.base = *mistake.centre + kQuarterTurns[operation.axis] * (pose.base - *mistake.centre);
  }
  Cubes cubes;
  for (const Point cube : piece.cubes) cubes.push_back(pose.place(cube - piece.cubes.front()));
  const auto canFall = [&](Point cube) { return cube.z > 1 && taken.count(cube - unit(kZ)) == 0; };
  while (mistake.falls && std::all_of(cubes.begin(), cubes.end(), canFall)) {
    for (Point& cube : cubes) --cube.z;
  }
  return cubes;
}

// A solution that keeps a field may drop the cubes that leave it.
std::optional<Diagnosis> explainBy(const Mistake& mistake, const Game& game, const std::set<Point>& given) {
  std::optional<Diagnosis> diagnosis;
  std::set<Point> all;
  std::set<Point> inside;
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    const Cubes cubes = playWithMistake(game.pieces[index], mistake, all);
    const Cubes right = finalCubes(game.pieces[index]);
    if (!diagnosis && !std::is_permutation(cubes.begin(), cubes.end(), right.begin()))
      diagnosis = {index, cubes, mistake.description};
    for (const Point cube : cubes) {
      all.insert(cube);
      if (game.field().contains(cube)) inside.insert(cube);
    }
  }
  const bool fits = std::includes(all.begin(), all.end(), given.begin(), given.end()) &&
                    std::includes(given.begin(), given.end(), inside.begin(), inside.end());
  return fits ? diagnosis : std::nullopt;
}

// Two mistakes of one kind may give the same cubes, such as a wrong turn about x and one about y. Then both are named.
std::optional<Diagnosis> explainByAnyMistake(const Game& game, const std::set<Point>& given) {
  const std::vector<Mistake> mistakes = commonMistakes(game);
  for (auto mistake = mistakes.begin(); mistake != mistakes.end(); ++mistake) {
    std::optional<Diagnosis> diagnosis = explainBy(*mistake, game, given);
    if (!diagnosis) continue;
    for (auto other = mistake + 1; other != mistakes.end(); ++other) {
      const bool isOfSameKind = other->axesReversed > 0 && other->axesReversed == mistake->axesReversed;
      if (isOfSameKind && explainBy(*other, game, given)) diagnosis->mistake += ", or else " + other->description;
    }
    return diagnosis;
  }
  return std::nullopt;
}

std::optional<Diagnosis> firstIncompletePiece(const Game& game, const std::set<Point>& given,
                                              std::optional<Point> firstExtra) {
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    Cubes seen = finalCubes(game.pieces[index]);
    const auto missing = std::remove_if(seen.begin(), seen.end(), [&](Point cube) { return given.count(cube) == 0; });
    if (missing == seen.end()) continue;
    seen.erase(missing, seen.end());
    if (firstExtra) seen.push_back(*firstExtra);
    return Diagnosis{index, seen, ""};
  }
  return std::nullopt;
}

}  // namespace

std::string_view withoutCount(std::string_view answer) {
  std::string_view rest = answer;
  common::AnswerReader firstLine(common::takeLine(rest));
  std::int64_t count = 0;
  if (!firstLine.tryNumber(count) || !firstLine.atEnd()) return answer;
  common::AnswerReader others(rest);
  std::int64_t numbers = 0;
  for (std::int64_t number = 0; others.tryNumber(number);) ++numbers;
  return others.atEnd() && numbers % 3 == 0 && numbers / 3 == count ? rest : answer;
}

std::optional<Diagnosis> diagnose(const Game& game, std::string_view answer) {
  std::set<Point> right;
  for (const Piece& piece : game.pieces) {
    for (const Point cube : finalCubes(piece)) right.insert(cube);
    if (right.size() > kMaxDiagnosed) return std::nullopt;
  }
  std::set<Point> given;
  std::optional<Point> firstExtra;  // or repeated
  common::AnswerReader reader(answer);
  while (const std::optional<Point> cube = takeCube(reader)) {
    const bool isExtra = given.count(*cube) > 0 || right.count(*cube) == 0;
    if (isExtra && !firstExtra) firstExtra = cube;
    given.insert(*cube);
    if (given.size() > 2 * kMaxDiagnosed) return std::nullopt;
  }
  if (given == right) return std::nullopt;
  // Missing cubes alone show no mistake.
  const std::optional<Diagnosis> diagnosis = firstExtra ? explainByAnyMistake(game, given) : std::nullopt;
  return diagnosis ? diagnosis : firstIncompletePiece(game, given, firstExtra);
}

}  // namespace tetris3d
