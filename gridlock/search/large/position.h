// A position of any board, as the large search holds it while it works on it.
//
// The rows are lanes 0 to 15, and the columns lanes 16 to 31. Each lane has a bit for each of its cells, so a cell is
// in two masks. A stored state has only the blocks' positions, in four bits each:
//
//     word     0                          1
//     bits     0-3  4-7  ...  60-63       0-3  ...
//     block    0    1         15          16
#pragma once

#include <array>

#include "common/bits.h"
#include "gridlock/game/board.h"

namespace gridlock {

constexpr std::size_t kMaxLargeBlocks = kMaxSide * kMaxSide / 2;
constexpr std::size_t kBlocksInWord = 16;
static_assert(kMaxSide <= 16, "a position must fit in four bits");

using Packed = std::array<std::uint64_t, kMaxLargeBlocks / kBlocksInWord>;

inline std::size_t wordsOfState(const Board& board) { return (board.blocks.size() - 1) / kBlocksInWord + 1; }

// A Move in two bytes. A shift of 0 stands for no move.
struct Step {
  std::uint8_t block = 0;
  std::int8_t shift = 0;

  Move move() const { return {block, shift}; }
};

constexpr void applyStep(Packed& state, Step step) {
  state[step.block / kBlocksInWord] += static_cast<std::uint64_t>(step.shift) << step.block % kBlocksInWord * 4;
}

// A bit for each cell of a lane, or for each position of a block.
using LaneMask = std::uint32_t;
constexpr LaneMask kWholeLane = ~LaneMask{0};

constexpr LaneMask laneSpan(int first, int end) { return (LaneMask{1} << end) - (LaneMask{1} << first); }
inline int firstIn(LaneMask mask) { return static_cast<int>(common::lowestBitIndex(mask)); }
inline int lastIn(LaneMask mask) { return static_cast<int>(common::highestBitIndex(mask)); }

class Position {
 public:
  struct Piece {
    int position;
    int length;
    int low;  // the positions that it may ever take, between the walls and the other blocks of its lane
    int high;
    std::size_t lane;

    int end() const { return position + length; }
    // Where the lanes that cross this one have their cell in it.
    int across() const { return static_cast<int>(lane % kMaxSide); }
    std::size_t crossingLane(int along) const {
      return (lane < kMaxSide ? kMaxSide : 0) + static_cast<std::size_t>(along);
    }
  };

  explicit Position(const Board& board);

  std::size_t blockCount() const { return blockCount_; }
  const Piece& operator[](std::size_t block) const { return pieces_[block]; }
  const Packed& state() const { return state_; }
  int shiftToExit() const { return exit_ - pieces_[kTarget].position; }

  // The cells of a lane that a block or a wall covers, and those beyond its end.
  LaneMask taken(std::size_t lane) const { return taken_[lane]; }
  // For a cell that a block covers.
  std::uint8_t ownerAt(std::size_t lane, int along) const { return owners_[lane][static_cast<std::size_t>(along)]; }

  // Moves only the blocks that stand elsewhere in that state.
  void load(const Packed& state);

  // Appends the block's moves that end in `wanted`, but for those that exact.h says to skip after `last`.
  void addSteps(std::size_t block, LaneMask wanted, Step last, Metric metric, std::vector<Step>& steps) const;

 private:
  void toggle(std::size_t block);
  LaneMask cellsPassedBy(Step last, const Piece& onLaneOf) const;

  std::size_t blockCount_;
  int exit_;  // the target's position there
  Packed state_{};
  std::array<Piece, kMaxLargeBlocks> pieces_{};
  std::array<LaneMask, std::size_t{2} * kMaxSide> taken_{};
  std::array<std::array<std::uint8_t, kMaxSide>, std::size_t{2} * kMaxSide> owners_{};
};

}  // namespace gridlock
