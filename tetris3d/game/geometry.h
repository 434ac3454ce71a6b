// Points, boxes and quarter turns, all in integers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace tetris3d {

using Axis = std::size_t;
constexpr Axis kX = 0;
constexpr Axis kY = 1;
constexpr Axis kZ = 2;
constexpr std::array<Axis, 3> kAxes{kX, kY, kZ};

struct Point {
  int x = 0;
  int y = 0;
  int z = 0;

  constexpr int operator[](Axis axis) const {
    if (axis == kX) return x;
    return axis == kY ? y : z;
  }
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Point operator*(int factor, Point a) { return {factor * a.x, factor * a.y, factor * a.z}; }
constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
constexpr bool operator<(Point a, Point b) {
  if (a.x != b.x) return a.x < b.x;
  return a.y != b.y ? a.y < b.y : a.z < b.z;
}
constexpr int dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr std::array<Point, 3> kUnits{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr Point unit(Axis axis) { return kUnits[axis]; }

// Six sign bits in one test, where six comparisons would each be a branch.
constexpr bool noneNegative(Point a, Point b) { return (a.x | a.y | a.z | b.x | b.y | b.z) >= 0; }

// Holds both of its corners.
struct Box {
  Point low;
  Point high;

  static constexpr Box around(Point p) { return {p, p}; }

  constexpr bool contains(Point p) const { return meets(around(p)); }

  constexpr bool contains(const Box& box) const { return noneNegative(box.low - low, high - box.high); }

  constexpr bool meets(const Box& box) const { return noneNegative(box.high - low, high - box.low); }

  constexpr Point nearest(Point p) const {
    return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y), std::clamp(p.z, low.z, high.z)};
  }

  constexpr Box grown(int by) const { return {low - Point{by, by, by}, high + Point{by, by, by}}; }

  constexpr Box including(Point p) const {
    return {{std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)},
            {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)}};
  }
};

constexpr Box operator+(Point shift, const Box& box) { return {shift + box.low, shift + box.high}; }

// A rotation matrix, as its three columns: where the x, y and z axes go.
struct Rotation {
  Point x = unit(kX);
  Point y = unit(kY);
  Point z = unit(kZ);
};

constexpr Point operator*(const Rotation& r, Point p) { return p.x * r.x + p.y * r.y + p.z * r.z; }
// A turned box is still a box, so it is enough to turn two opposite corners.
constexpr Box operator*(const Rotation& r, const Box& box) { return Box::around(r * box.low).including(r * box.high); }
// First b, then a.
constexpr Rotation operator*(const Rotation& a, const Rotation& b) { return {a * b.x, a * b.y, a * b.z}; }

constexpr std::array<Rotation, 3> kQuarterTurns{{
    {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},  // about x: y turns into z
    {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},  // about y: z turns into x
    {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},  // about z: x turns into y
}};

}  // namespace tetris3d
