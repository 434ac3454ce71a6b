#include "tetris3d/picture/scene.h"

#include <iterator>

#include "common/toolkit/judge/answer_reader.h"
#include "common/toolkit/judge/check.h"
#include "tetris3d/formats/statement.h"
#include "tetris3d/judge/slips.h"

namespace tetris3d {
namespace {

using common::concat;

constexpr std::size_t kMostCubes = 10000;

void extend(std::optional<Box>& box, Point point) { box = box.value_or(Box::around(point)).including(point); }

// The first `count` pieces, the last of them after `lastStep` operations.
Scene sceneOf(const Game& game, std::size_t count, std::size_t lastStep) {
  std::size_t cubes = 0;
  for (std::size_t index = 0; index < count; ++index) cubes += game.pieces[index].cubes.size();
  if (cubes > kMostCubes) {
    throw common::Error(concat("tetris3d show: the picture would have ", cubes, " cubes, and the limit is ", kMostCubes,
                               "; --step PIECE draws an earlier moment"));
  }
  Scene scene{game.field(), {}, {}, {}};
  for (std::size_t index = 0; index < count; ++index) {
    const Piece& piece = game.pieces[index];
    const std::vector<Point> points = index + 1 == count ? cubesAfter(piece, lastStep) : finalCubes(piece);
    for (const Point point : points) {
      const bool isIllegal = !scene.field.contains(point) || scene.cubes.count(point) > 0;
      scene.cubes[point] = {index + 1, point == points.front(), isIllegal ? Mark::kIllegal : Mark::kNone};
    }
  }
  return scene;
}

std::string fieldName(const Game& game) { return concat("The ", describeSize(game.size), " field"); }

void markAnswer(Scene& scene, std::string_view answer) {
  constexpr int kMostOutside = 10;  // a cube farther from the field would shrink the rest to a dot
  const Box nearField = scene.field.grown(kMostOutside);
  for (auto& [point, cube] : scene.cubes) cube.mark = Mark::kMissing;
  std::size_t leftOut = 0;
  common::AnswerReader reader(answer);
  for (std::int64_t x = 0, y = 0, z = 0; reader.tryNumber(x) && reader.tryNumber(y) && reader.tryNumber(z);) {
    const Point point = nearestPoint(x, y, z);
    if (scene.cubes.count(point) == 0 && (!nearField.contains(point) || scene.cubes.size() == 2 * kMostCubes)) {
      ++leftOut;
      continue;
    }
    Mark& mark = scene.cubes[point].mark;
    mark = mark == Mark::kMissing ? Mark::kNone : Mark::kExtra;
  }
  if (leftOut > 0)
    scene.caption.push_back(
        concat("Not drawn: ", common::counted(leftOut, "extra cube"), ", too far away or too many."));
  for (const auto& [point, cube] : scene.cubes) {
    if (cube.mark != Mark::kNone && !scene.focus) scene.focus = Box::around(point).grown(2);
  }
}

}  // namespace

common::Colour SceneCube::colour() const {
  if (mark == Mark::kMissing) return {"#fff", 231};
  return mark == Mark::kNone ? common::kPalette[(piece - 1) % common::kPalette.size()] : common::kVermilion;
}

std::optional<Box> Scene::occupied() const {
  std::optional<Box> box;
  for (const auto& [point, cube] : cubes) extend(box, point);
  return box;
}

std::string Scene::legend(const std::string& base) const {
  const auto has = [&](Mark mark) {
    return std::any_of(cubes.begin(), cubes.end(), [&](const auto& entry) { return entry.second.mark == mark; });
  };
  return concat("A number is a piece; ", base, has(Mark::kIllegal) ? "; ! is an illegal cube" : "",
                has(Mark::kMissing) ? "; ? is missing from the answer" : "",
                has(Mark::kExtra) ? "; + is extra in the answer" : "", '.');
}

Scene sceneAtEnd(const Game& game) {
  Scene scene = sceneOf(game, game.pieces.size(), game.pieces.empty() ? 0 : game.pieces.back().operations.size());
  scene.caption = {concat(fieldName(game), " at the end: ", common::counted(game.pieces.size(), "piece"), ", ",
                          common::counted(scene.cubes.size(), "cube"), '.')};
  return scene;
}

Scene sceneAt(const Game& game, Moment moment) {
  Scene scene = sceneOf(game, moment.piece + 1, moment.step);
  const Piece& piece = game.pieces[moment.piece];
  for (const Point point : cubesAfter(piece, moment.step)) extend(scene.focus, point);
  scene.caption = {moment.step == 0
                       ? concat(fieldName(game), " as piece ", moment.piece + 1, " appears.")
                       : concat(fieldName(game), " after operation ", moment.step, " (",
                                describe(piece.operations[moment.step - 1]), ") of piece ", moment.piece + 1, '.')};
  return scene;
}

Scene sceneOfAnswer(const Game& game, const common::Verdict& verdict, std::string_view answer) {
  constexpr std::size_t kMostPiecesTogether = 3;
  Scene scene = sceneAtEnd(game);
  const bool isCrowded = verdict.outcome == common::Outcome::kWrongAnswer && game.pieces.size() > kMostPiecesTogether;
  if (const std::optional<Diagnosis> diagnosis = isCrowded ? diagnose(game, answer) : std::nullopt) {
    for (auto cube = scene.cubes.begin(); cube != scene.cubes.end();) {
      cube = cube->second.piece == diagnosis->piece + 1 ? std::next(cube) : scene.cubes.erase(cube);
    }
    scene.caption.push_back(
        concat("Only piece ", diagnosis->piece + 1, " is drawn, and where the answer seems to have it."));
    std::string seen;
    for (const Point cube : diagnosis->seen) seen += concat(cube.x, ' ', cube.y, ' ', cube.z, '\n');
    markAnswer(scene, seen);
  } else {
    markAnswer(scene, answer);
  }
  scene.caption.insert(scene.caption.begin(), common::describe(verdict));
  return scene;
}

std::string describe(const Box& box) {
  return concat("x ", box.low.x, " to ", box.high.x, ", y ", box.low.y, " to ", box.high.y, ", z ", box.low.z, " to ",
                box.high.z);
}

}  // namespace tetris3d
