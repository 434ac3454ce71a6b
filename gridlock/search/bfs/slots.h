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

#include "common/bits.h"
#include "gridlock/game/board.h"

namespace gridlock {

inline bool fitsFastSearch(const Board& board) { return board.rows <= kSide && board.columns <= kSide; }

// A set of cells of a board that fits, with the bit row * 6 + column for each.
using CellMask = std::uint64_t;

constexpr unsigned bitIndexOf(Cell cell) { return static_cast<unsigned>(cell.row * kSide + cell.column); }

// The cells of the block's lane from `first` up to `end`.
constexpr CellMask laneCells(const Block& block, int first, int end) {
  constexpr CellMask kFirstRow = 0b111111;
  constexpr CellMask kFirstColumn = 0b1'000001'000001'000001'000001'000001;
  const CellMask lane = (block.vertical ? kFirstColumn : kFirstRow) << bitIndexOf(block.cellAt(0));
  return lane & (common::bit(bitIndexOf(block.cellAt(end))) - common::bit(bitIndexOf(block.cellAt(first))));
}
constexpr CellMask cellsOf(const Block& block) { return laneCells(block, block.position, block.end()); }

using Slots = std::uint64_t;
constexpr unsigned kMaxSlots = 64;
constexpr Slots kAllSlots = ~Slots{0};
static_assert(kSide == 6, "a larger board can need more than 64 slots, and reachOf slides back four cells at most");

// A state with all that finding its moves needs. These are the XOR of the StateWords of its slots, since a cell has one
// owner at most. So a move is two XORs: one takes the old slot out, and one puts the new slot in.
struct StateWords {
  Slots state;
  Slots backward;  // no block can slide back into these: another covers the slot's first cell, or it ends a run
  Slots forward;   // nor forward into these: another covers the slot's last cell, or it starts a run
  Slots passed;    // for one slot, the crossing slots behind it; so for two, those that lie between them
};

// Every slot that a block stands in or can slide to. `Word` is one state, or four at once.
template <typename Word>
Word reachOf(const Word& state, const Word& backward, const Word& forward) {
  // A subtraction borrows through zeros up to the next set bit: that is a slide up to the next obstacle, in every run.
  const Word ahead = (forward - (state << 1)) & ~forward;
  // Borrows only run upwards, so sliding back takes shifts: one step, two more, and a fourth.
  const Word one = state | (state >> 1 & ~backward);
  const Word three = one | (one >> 2 & ~(backward | backward >> 1));
  return ahead | three | (three >> 1 & ~backward);
}

// The same, for slides of one cell.
template <typename Word>
Word oneCellReachOf(const Word& state, const Word& backward, const Word& forward) {
  return state | (state >> 1 & ~backward) | (state << 1 & ~forward);
}

// The slots of one puzzle.
class SlotTable {
 public:
  void build(const Board& board);

  const StateWords& operator[](unsigned slot) const { return words_[slot]; }
  // The slots of the same block.
  Slots runAt(unsigned slot) const { return runAt_[slot]; }
  Slots runOf(std::size_t block) const { return runs_[block].slots; }
  Slots start() const { return start_; }
  // The target at the exit. 0 if it can never get there.
  Slots exit() const { return exit_; }
  // Some shortest solution stops only in these slots.
  Slots worthStopping() const { return worthStopping_; }

  // 0 if the block can never be there.
  Slots slotOf(std::size_t block, int position) const {
    return common::bit(static_cast<unsigned>(runs_[block].offset + position) % kMaxSlots) & runOf(block);
  }

  template <typename Four>
  Four wordsOf(Slots state) const {
    Four words = Four::load(&runEnds_);
    for (; state != 0; state = common::withoutLowestBit(state))
      words = words ^ Four::load(&words_[common::lowestBitIndex(state)]);
    return words;
  }

  Move moveBetween(Slots before, Slots after) const;
  // Moves the blocks of the puzzle's board to where the state has them.
  void arrange(Board& board, Slots state) const;

 private:
  struct Run {
    Slots slots;
    int offset;  // a slot's index, less its position
  };

  alignas(32) std::array<StateWords, kMaxSlots> words_;
  std::array<Slots, kMaxSlots> runAt_;
  std::array<std::uint8_t, kMaxSlots> blockAt_;
  std::array<Run, kMaxBlocks> runs_;
  StateWords runEnds_;
  Slots start_ = 0;
  Slots exit_ = 0;
  Slots worthStopping_ = 0;
};

}  // namespace gridlock
