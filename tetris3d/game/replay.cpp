#include "tetris3d/game/replay.h"

#include <algorithm>
#include <iterator>

namespace tetris3d {
namespace {

// The piece's bounding box, as seen from its base.
Box shapeOf(const Piece& piece) {
  Box shape;
  for (const Point cube : piece.cubes) shape = shape.including(cube - piece.cubes.front());
  return shape;
}

// Most steps are near no other piece, and then a few box tests replace a test for each cube.
// Where the boxes would cost more than they save, one box of the whole field replaces them.
std::vector<Box> boxesToAvoid(const Game& game, const Piece& piece, Box shape, const std::vector<Box>& earlierBoxes) {
  if (earlierBoxes.size() > piece.cubes.size() * piece.operations.size()) return {game.field()};
  Point base = piece.cubes.front();
  Box path = Box::around(base);
  for (const Operation operation : piece.operations) {
    base = base + operation.shift();
    path = path.including(base);
  }
  const Box range =
      path.grown(std::max({-shape.low.x, -shape.low.y, -shape.low.z, shape.high.x, shape.high.y, shape.high.z}));
  std::vector<Box> nearby;
  std::copy_if(earlierBoxes.begin(), earlierBoxes.end(), std::back_inserter(nearby),
               [&](const Box& box) { return box.meets(range); });
  constexpr std::size_t kMinCubesPerBox = 4;
  return nearby.size() * kMinCubesPerBox > piece.cubes.size() ? std::vector<Box>{game.field()} : nearby;
}

// A pose in terms of the bitmap. A cube's bit is linear in its offset, so we turn the field's strides, not the cubes.
class Placement {
 public:
  Placement(const Pose& pose, const Field& field)
      : base_(field.indexOf(pose.base)),
        strides_{dot(pose.rotation.x, field.strides()), dot(pose.rotation.y, field.strides()),
                 dot(pose.rotation.z, field.strides())} {}

  int indexOf(Point offset) const { return base_ + dot(offset, strides_); }

 private:
  int base_;
  Point strides_;
};

// Cube by cube, not step by step: the places of one cube lie close together, and so stay in the cache.
bool meetsTakenCube(const Piece& piece, const std::vector<Placement>& placements, const Field& field) {
  for (const Point cube : piece.cubes) {
    const Point offset = cube - piece.cubes.front();
    for (const Placement& placement : placements) {
      if (field.isTaken(placement.indexOf(offset))) return true;
    }
  }
  return false;
}

// Adds the piece to the field, and its bounds to `earlierBoxes`. Returns false if the piece has a fault.
bool play(const Game& game, const Piece& piece, Field& field, std::vector<Box>& earlierBoxes) {
  Pose pose{piece.cubes.front(), {}};
  Box shape = shapeOf(piece);
  const std::vector<Box> nearby = boxesToAvoid(game, piece, shape, earlierBoxes);
  std::vector<Placement> placementsToCheck;
  for (std::size_t step = 0; step <= piece.operations.size(); ++step) {
    if (step > 0) {
      const Operation operation = piece.operations[step - 1];
      pose.apply(operation);
      if (operation.kind == Operation::Kind::kRotate) shape = kQuarterTurns[operation.axis] * shape;
    }
    const Box bounds = pose.base + shape;
    if (!game.field().contains(bounds)) return false;
    if (std::any_of(nearby.begin(), nearby.end(), [&](const Box& box) { return box.meets(bounds); }))
      placementsToCheck.emplace_back(pose, field);
  }

  if (meetsTakenCube(piece, placementsToCheck, field)) return false;
  const Placement last(pose, field);
  for (const Point cube : piece.cubes) {
    const int index = last.indexOf(cube - piece.cubes.front());
    if (field.isTaken(index)) return false;  // it was free a moment ago, so the piece has this cube twice
    field.take(index);
  }
  earlierBoxes.push_back(pose.base + shape);
  return true;
}

// The slow way, for the one piece that is known to have a fault.
Fault firstFault(const Game& game, std::size_t index, const Field& field) {
  const Piece& piece = game.pieces[index];
  for (std::size_t cube = 0; cube < piece.cubes.size(); ++cube) {
    const Point* twin = std::find(piece.cubes.data(), &piece.cubes[cube], piece.cubes[cube]);
    if (twin != &piece.cubes[cube]) return {Fault::Kind::kRepeatsCube, index, 0, cube};
  }
  for (std::size_t step = 0;; ++step) {
    const std::vector<Point> cubes = cubesAfter(piece, step);
    for (std::size_t cube = 0; cube < cubes.size(); ++cube) {
      if (!game.field().contains(cubes[cube])) return {Fault::Kind::kLeavesField, index, step, cube};
      if (field.isTaken(field.indexOf(cubes[cube]))) return {Fault::Kind::kMeetsPiece, index, step, cube};
    }
  }
}

}  // namespace

std::optional<Fault> replay(const Game& game, Field& field) {
  std::vector<Box> earlierBoxes;
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    if (!play(game, game.pieces[index], field, earlierBoxes)) return firstFault(game, index, field);
  }
  return std::nullopt;
}

std::optional<std::size_t> ownerOf(const Game& game, Point point) {
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    const std::vector<Point> cubes = finalCubes(game.pieces[index]);
    if (std::find(cubes.begin(), cubes.end(), point) != cubes.end()) return index;
  }
  return std::nullopt;
}

}  // namespace tetris3d
