// The cubes of a contestant's answer.
#pragma once

#include <optional>

#include "common/tools/judge/answer_reader.h"
#include "tetris3d/game/geometry.h"

namespace tetris3d {

// An answer's numbers may be too large to compute with.
inline Point nearestPoint(std::int64_t x, std::int64_t y, std::int64_t z) {
  const auto narrowed = [](std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
  };
  return {narrowed(x), narrowed(y), narrowed(z)};
}

// Nothing unless three numbers follow.
inline std::optional<Point> takeCube(common::AnswerReader& reader) {
  std::array<std::int64_t, 3> numbers{};
  for (std::int64_t& number : numbers) {
    if (!reader.tryNumber(number)) return std::nullopt;
  }
  return nearestPoint(numbers[kX], numbers[kY], numbers[kZ]);
}

}  // namespace tetris3d
