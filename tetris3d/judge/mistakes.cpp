#include "tetris3d/judge/mistakes.h"

#include <cstdlib>
#include <iterator>
#include <set>

#include "common/toolkit/judge/answer_reader.h"
#include "tetris3d/formats/statement.h"

namespace tetris3d {
namespace {

using Cubes = std::vector<Point>;

constexpr std::size_t kMaxDiagnosed = std::size_t{kStatementLimit} * kStatementLimit;

struct Mistake {
  std::string description;
  unsigned reversedAxes = 0;  // a bit for each
  std::optional<Point> centre = {};
  bool falls = false;
};

std::vector<Mistake> commonMistakes() {
  std::vector<Mistake> mistakes;
  for (const unsigned axes : {1U, 2U, 4U, 7U, 3U, 5U, 6U}) {  // the likelier first
    std::vector<std::string> names;
    for (const Axis axis : kAxes) {
      if ((axes >> axis & 1) != 0) names.emplace_back(1, static_cast<char>('x' + axis));
    }
    mistakes.push_back({"you turn the wrong way about " + common::joinedWithAnd(names), axes});
  }
  for (const Point origin : {Point{0, 0, 0}, Point{1, 1, 1}}) {
    mistakes.push_back({"you turn about the origin, and not about the base cube", 0, origin});
  }
  mistakes.push_back({"you let pieces fall, but there is no gravity", 0, std::nullopt, true});
  return mistakes;
}

Cubes playWithMistake(const Piece& piece, const Mistake& mistake, const std::set<Point>& taken) {
  Pose pose{piece.cubes.front(), {}};
  for (const Operation operation : piece.operations) {
    const bool turns = operation.kind == Operation::Kind::kRotate;
    for (int times = turns && (mistake.reversedAxes >> operation.axis & 1) != 0 ? 3 : 1; times > 0; --times)
      pose.apply(operation);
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

}  // namespace

std::optional<Diagnosis> diagnose(const Game& game, std::string_view answer) {
  std::set<Point> right;
  for (const Piece& piece : game.pieces) {
    for (const Point cube : finalCubes(piece)) right.insert(cube);
    if (right.size() > kMaxDiagnosed) return std::nullopt;
  }
  std::set<Point> given;
  common::AnswerReader reader(answer);
  for (std::int64_t x = 0, y = 0, z = 0; reader.tryNumber(x) && reader.tryNumber(y) && reader.tryNumber(z);) {
    given.insert(nearestPoint(x, y, z));
    if (given.size() > 2 * kMaxDiagnosed) return std::nullopt;
  }
  if (given == right) return std::nullopt;
  // Missing cubes alone are no sign of a known mistake.
  Cubes extra;
  std::set_difference(given.begin(), given.end(), right.begin(), right.end(), std::back_inserter(extra));
  for (const Mistake& mistake : extra.empty() ? std::vector<Mistake>() : commonMistakes()) {
    if (std::optional<Diagnosis> diagnosis = explainBy(mistake, game, given)) return diagnosis;
  }
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    Cubes seen = finalCubes(game.pieces[index]);
    const Point base = seen.front();
    const auto distance = [&](Point cube) {
      return std::abs(cube.x - base.x) + std::abs(cube.y - base.y) + std::abs(cube.z - base.z);
    };
    const auto missing = std::remove_if(seen.begin(), seen.end(), [&](Point cube) { return given.count(cube) == 0; });
    if (missing == seen.end()) continue;
    // The nearest extra cubes are taken to be the missing ones.
    std::stable_sort(extra.begin(), extra.end(), [&](Point a, Point b) { return distance(a) < distance(b); });
    extra.resize(std::min(extra.size(), static_cast<std::size_t>(seen.end() - missing)));
    seen.erase(std::copy(extra.begin(), extra.end(), missing), seen.end());
    return Diagnosis{index, seen, ""};
  }
  return std::nullopt;
}

}  // namespace tetris3d
