// The W x D x H occupancy bitmap. Its bits lie in the order of the output: x descending, z descending, y ascending.
// Memory that no cube touches costs nothing, so a huge field with few cubes is as quick as a small one.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

#include "common/bits.h"
#include "tetris3d/game/game.h"

namespace tetris3d {

static_assert(std::int64_t{kSolverLimit} * kSolverLimit * kSolverLimit < INT32_MAX / 2, "an index fits in an int");

class Field {
 public:
  explicit Field(Point size) : size_(size), usedGroups_(wordCount() / kGroupWords + 1) {
    // Unlike a vector, calloc leaves fresh memory untouched.
    words_.reset(static_cast<std::uint64_t*>(std::calloc(usedGroups_.size() * kGroupWords, sizeof(std::uint64_t))));
    if (!words_) throw std::bad_alloc();
  }

  Point size() const { return size_; }
  std::size_t cubeCount() const { return cubeCount_; }

  // How far the index moves for a step along each axis.
  Point strides() const { return {-size_.y * size_.z, 1, -size_.y}; }
  int indexOf(Point cube) const { return dot(cube - Point{size_.x, 1, size_.z}, strides()); }

  bool isTaken(int index) const {
    const auto at = static_cast<unsigned>(index);
    return (words_.get()[at / 64] >> at % 64 & 1) != 0;
  }

  void take(int index) {
    const auto at = static_cast<unsigned>(index);
    words_.get()[at / 64] |= common::bit(at % 64);
    usedGroups_[at / 64 / kGroupWords] = true;
    ++cubeCount_;
  }

  template <typename Visit>
  void forEachCube(Visit visit) const {
    for (std::size_t group = 0; group < usedGroups_.size(); ++group) {
      if (!usedGroups_[group]) continue;
      for (std::size_t word = group * kGroupWords; word < (group + 1) * kGroupWords; ++word) {
        for (std::uint64_t bits = words_.get()[word]; bits != 0; bits = common::withoutLowestBit(bits)) {
          const auto index = static_cast<int>(word * 64 + common::lowestBitIndex(bits));
          const int row = index / size_.y;
          visit(Point{size_.x - row / size_.z, 1 + index % size_.y, size_.z - row % size_.z});
        }
      }
    }
  }

 private:
  static constexpr std::size_t kGroupWords = 128;

  std::size_t wordCount() const { return static_cast<std::size_t>(size_.x * size_.y * size_.z) / 64 + 1; }

  Point size_;
  std::size_t cubeCount_ = 0;
  std::vector<bool> usedGroups_;  // lets forEachCube skip the empty parts
  std::unique_ptr<std::uint64_t, void (*)(void*)> words_{nullptr, std::free};
};

}  // namespace tetris3d
