// A game, and where its operations take a piece. Coordinates count from 1, as in the statement.
#pragma once

#include <cstdint>
#include <vector>

#include "tetris3d/game/geometry.h"

namespace tetris3d {

// The most that the solver takes for each of W, D, H, n, m and k, and the most that the statement allows.
constexpr int kSolverLimit = 1000;
constexpr int kStatementLimit = 100;

struct Operation {
  enum class Kind : std::int8_t { kShiftDown = -1, kRotate = 0, kShiftUp = 1 };
  Kind kind = Kind::kRotate;
  std::uint8_t axis = kX;

  constexpr Point shift() const { return static_cast<int>(kind) * unit(axis); }
};

struct Piece {
  std::vector<Point> cubes;  // as the piece appears, inside the field; the first is the base
  std::vector<Operation> operations;
};

struct Game {
  Point size;
  std::vector<Piece> pieces;

  Box field() const { return {{1, 1, 1}, size}; }
};

// However many operations a piece has had, they add up to one rotation and one place for its base cube.
struct Pose {
  Point base;
  Rotation rotation;

  constexpr void apply(Operation operation) {
    base = base + operation.shift();
    if (operation.kind == Operation::Kind::kRotate) rotation = kQuarterTurns[operation.axis] * rotation;
  }

  // Where the cube is that appeared at this offset from the base.
  constexpr Point place(Point offset) const { return base + rotation * offset; }
};

// The piece's cubes, in their input order, after its first `steps` operations.
inline std::vector<Point> cubesAfter(const Piece& piece, std::size_t steps) {
  Pose pose{piece.cubes.front(), {}};
  for (std::size_t step = 0; step < steps; ++step) pose.apply(piece.operations[step]);
  std::vector<Point> cubes;
  cubes.reserve(piece.cubes.size());
  for (const Point cube : piece.cubes) cubes.push_back(pose.place(cube - piece.cubes.front()));
  return cubes;
}

inline std::vector<Point> finalCubes(const Piece& piece) { return cubesAfter(piece, piece.operations.size()); }

}  // namespace tetris3d
