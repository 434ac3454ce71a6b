#include "tetris3d/tools/picture/scene.h"

#include "tetris3d/statement_format.h"

namespace tetris3d {
namespace {

void extend(std::optional<Box>& box, Point point) { box = box.value_or(Box::around(point)).including(point); }

// The first `count` pieces, the last of them after `lastStep` operations.
Scene sceneOf(const Game& game, std::size_t count, std::size_t lastStep) {
  std::size_t cubes = 0;
  for (std::size_t index = 0; index < count; ++index) cubes += game.pieces[index].cubes.size();
  if (cubes > kMaxCubes) {
    throw common::Error(concat("tetris3d show: the picture would have ", cubes, " cubes, and the limit is ", kMaxCubes,
                               "; --step PIECE draws an earlier moment"));
  }
  Scene scene{game.field(), {}, {}, {}};
  for (std::size_t index = 0; index < count; ++index) {
    const Piece& piece = game.pieces[index];
    const std::vector<Point> points = index + 1 == count ? cubesAfter(piece, lastStep) : finalCubes(piece);
    for (const Point point : points) {
      const bool isIllegal = !scene.field.contains(point) || scene.cubes.count(point) > 0;
      scene.cubes[point] = {index + 1, point == points.front(), isIllegal ? Highlight::kIllegal : Highlight::kNone};
    }
  }
  return scene;
}

std::string fieldName(const Game& game) { return concat("The ", describeSize(game.size), " field"); }

}  // namespace

common::Colour SceneCube::colour() const {
  if (highlight == Highlight::kMissing) return {"#fff", 231};
  return highlight == Highlight::kNone ? common::kPalette[(piece - 1) % common::kPalette.size()] : common::kVermilion;
}

std::optional<Box> Scene::occupied() const {
  std::optional<Box> box;
  for (const auto& [point, cube] : cubes) extend(box, point);
  return box;
}

std::string Scene::legend(const std::string& base) const {
  const auto has = [&](Highlight highlight) {
    return std::any_of(cubes.begin(), cubes.end(),
                       [&](const auto& entry) { return entry.second.highlight == highlight; });
  };
  return concat("A number is a piece; ", base, has(Highlight::kIllegal) ? "; ! is an illegal cube" : "",
                has(Highlight::kMissing) ? "; ? is missing from the answer" : "",
                has(Highlight::kExtra) ? "; + is extra in the answer" : "", '.');
}

Scene sceneAtEnd(const Game& game) {
  Scene scene = sceneOf(game, game.pieces.size(), game.pieces.empty() ? 0 : game.pieces.back().operations.size());
  scene.caption = {concat(fieldName(game), " at the end: ", common::pluralized(game.pieces.size(), "piece"), ", ",
                          common::pluralized(scene.cubes.size(), "cube"), '.')};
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

std::string describe(const Box& box) {
  return concat("x ", box.low.x, " to ", box.high.x, ", y ", box.low.y, " to ", box.high.y, ", z ", box.low.z, " to ",
                box.high.z);
}

}  // namespace tetris3d
