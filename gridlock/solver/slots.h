// The packed state of a board, and all of its legal moves in a dozen word operations.
//
// A slot is one block at one position. Each block has a run of neighbouring bits, one for each position that it may
// ever take, and a state sets one bit in each run. Bit 0 is on the left here:
//
//     block      0          1        2
//     position   0 1 2 3 4  0 1 2 3  2 3 4
//     state      1 0 0 0 0  0 0 1 0  0 1 0
//
// Every board fits in 64 slots: see rangesOf in slots.cpp.
#pragma once

#include <array>

#include "gridlock/solver/board.h"

namespace gridlock {

using Slots = std::uint64_t;
constexpr unsigned kMostSlots = 64;
constexpr Slots kAllSlots = ~Slots{0};
static_assert(kSide == 6, "a larger board can need more than 64 slots, and slidesBackward goes four cells at most");

// Which slots a block cannot slide into. A cell has one owner at most, so a move updates both words by XOR.
struct Obstacles {
  Slots backward = 0;  // another block covers the slot's first cell, or the slot ends a run
  Slots forward = 0;   // another block covers the slot's last cell, or the slot starts a run
};

constexpr Obstacles operator^(Obstacles a, Obstacles b) { return {a.backward ^ b.backward, a.forward ^ b.forward}; }

// A subtraction borrows through zeros up to the next set bit: that is a slide up to the next obstacle, in every run.
constexpr Slots slidesForward(Slots state, Slots obstacles) { return (obstacles - (state << 1)) & ~obstacles; }

// Borrows only run upwards, so this way takes shifts: one step, two more, and a fourth.
constexpr Slots slidesBackward(Slots state, Slots obstacles) {
  const Slots open = ~obstacles;
  state |= state >> 1 & open;
  state |= state >> 2 & open & open >> 1;
  return state | (state >> 1 & open);
}

// Every slot that a block stands in or can slide to.
constexpr Slots reachOf(Slots state, Obstacles obstacles) {
  return slidesBackward(state, obstacles.backward) | slidesForward(state, obstacles.forward);
}

// What the search needs to know about a move into one slot.
struct alignas(32) Landing {
  Slots run;                   // the slots of the same block
  Slots later;                 // the slots of the blocks after it
  Obstacles obstacles;         // what a block here puts in the way of the others
  std::array<Slots, 8> swept;  // by the starting slot modulo 8: the slots that cover a cell which the move only crosses
};

// The slots of one puzzle.
class SlotTable {
 public:
  void build(const Board& board);

  const Landing& operator[](unsigned index) const { return landings_[index]; }
  Slots start() const { return start_; }
  // The target at the right edge. 0 if it can never get there.
  Slots exit() const { return exit_; }
  // Some shortest solution stops only in these slots.
  Slots worthStopping() const { return worthStopping_; }

  // 0 if the block can never be there.
  Slots slotOf(std::size_t block, int position) const {
    return slotsByPosition_[block][static_cast<std::size_t>(position)];
  }
  Slots runOf(std::size_t block) const { return runs_[block]; }

  Obstacles obstaclesOf(Slots state) const;
  Move moveBetween(Slots before, Slots after) const;
  // Moves the blocks of the puzzle's board to where the state has them.
  void arrange(Board& board, Slots state) const;

 private:
  struct Place {
    std::size_t block;
    int position;
  };

  void addObstacles(const Board& board, unsigned count);

  std::array<Landing, kMostSlots> landings_{};
  std::array<Place, kMostSlots> places_{};
  std::array<std::array<Slots, kSide - 1>, kMostBlocks> slotsByPosition_{};
  std::array<Slots, kMostBlocks> runs_{};
  Obstacles runEnds_;
  Slots start_ = 0;
  Slots exit_ = 0;
  Slots worthStopping_ = 0;
};

}  // namespace gridlock
