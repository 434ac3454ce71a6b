#include "gridlock/search/bfs/slots.h"

#include <bitset>
#include <cassert>

namespace gridlock {
namespace {

using common::bit;
using common::everyBitIf;
using common::lowestBitIndex;

// A block at the lowest and the highest position that it may ever take.
struct Range {
  CellMask low;
  CellMask high;
  CellMask room;    // the cells of its lane that the other blocks there leave to it
  unsigned stride;  // from one cell of its lane to the next
};
using Ranges = std::array<Range, kMaxBlocks>;

// A smaller board is walled in.
CellMask openCells(const Board& board) {
  CellMask open = 0;
  for (std::size_t row = 0; row < static_cast<std::size_t>(board.rows); ++row)
    open |= ((bit(static_cast<unsigned>(board.columns)) - 1) ^ board.walls[row]) << row * kSide;
  return open;
}

// The positions that each block may ever take: it can enter only a cell that is empty, or that some block may leave.
//
// That gives 64 slots at most. A lane has up to 5 slots with one car, 6 with two, and 4 in any other case. So 65 slots
// take 17 cars in all 12 lanes, each with its whole room, which has it enter both odd and even cells of its lane.
// Colour the cells by whether their row, and their column, is odd: all four colours would be entered. But 17 cars leave
// two empty cells, and a car's step moves an empty cell by two, which keeps its colour. With 18 cars nothing moves.
Ranges rangesOf(const Board& board) {
  Ranges ranges;
  std::array<CellMask, 2> covered{};  // by the horizontal blocks, and by the vertical ones
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    const CellMask cells = cellsOf(block);
    ranges[i] = {cells, cells, 0, block.vertical ? unsigned{kSide} : 1U};
    covered[block.vertical] |= cells;
  }
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {  // blocks in one lane never pass each other
    const Block& block = board.blocks[i];
    const auto taken = [&](int first, int end) {
      return static_cast<int>(std::bitset<kCellCount>(covered[block.vertical] & laneCells(block, first, end)).count());
    };
    ranges[i].room = laneCells(block, taken(0, block.position), kSide - taken(block.end(), kSide));
  }
  CellMask enterable = openCells(board) & ~(covered[0] | covered[1]);
  for (CellMask grown = 1; grown != 0;) {  // a step each way in turn, with no branch to guess
    grown = 0;
    for (std::size_t i = 0; i < board.blocks.size(); ++i) {
      auto& [low, high, room, stride] = ranges[i];
      const CellMask behind = low >> stride & ~low & room & enterable;
      const CellMask ahead = high << stride & ~high & room & enterable;
      const CellMask left =
          (low & ~(low >> stride) & everyBitIf(behind != 0)) | (high & ~(high << stride) & everyBitIf(ahead != 0));
      low >>= stride & everyBitIf(behind != 0);
      high <<= stride & everyBitIf(ahead != 0);
      enterable |= left;
      grown |= left;
    }
  }
  return ranges;
}

int positionOf(const Block& block, CellMask cells) {
  const auto cell = static_cast<int>(lowestBitIndex(cells));
  return block.vertical ? cell / kSide : cell % kSide;
}

}  // namespace

void SlotTable::build(const Board& board) {
  const Ranges ranges = rangesOf(board);
  std::array<StateWords, kCellCount> atCell{};  // the slots that a block on this cell would be in the way of
  runEnds_ = {};
  start_ = 0;
  int count = 0;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    const int low = positionOf(block, ranges[i].low);
    const int size = positionOf(block, ranges[i].high) - low + 1;
    assert(count + size <= static_cast<int>(kMaxSlots));
    const Slots run = (bit(static_cast<unsigned>(size)) - 1) << count;
    runs_[i] = {run, count - low};
    count += size;
    const Slots first = run & ~(run << 1);
    const Slots last = run & ~(run >> 1);
    runEnds_.forward |= first;
    runEnds_.backward |= last;
    start_ |= slotOf(i, block.position);
    Slots covering = 0;
    for (int along = 0; along < kSide; ++along) {
      const Slots starting = slotOf(i, along);
      const Slots ending = slotOf(i, along + 1 - block.length);
      StateWords& words = atCell[bitIndexOf(block.cellAt(along))];
      covering |= starting;
      words.passed |= covering;
      words.backward |= starting & ~last;
      words.forward |= ending & ~first;
      covering ^= ending;
    }
  }
  runEnds_.forward |= ~(kAllSlots >> (static_cast<int>(kMaxSlots) - count));
  exit_ = slotOf(kTarget, board.blocks[kTarget].position + board.moveToExit().shift);

  Slots freeAhead = 0;   // the slots whose next cell is one that no other block can use
  Slots freeBehind = 0;  // and those whose first cell is
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    const Slots run = runOf(i);
    std::array<StateWords, kSide + 1> before;  // the XOR of the lane's cells before each
    before[0] = {};
    StateWords* sum = before.data();
    for (int along = 0; along < kSide; ++along, ++sum) {
      const StateWords& cell = atCell[bitIndexOf(block.cellAt(along))];
      sum[1] = {0, sum->backward ^ cell.backward, sum->forward ^ cell.forward, sum->passed ^ cell.passed};
      const Slots isPrivate = everyBitIf((cell.passed & ~run) == 0);
      freeAhead |= slotOf(i, along - block.length) & isPrivate;
      freeBehind |= slotOf(i, along) & isPrivate;
    }
    for (Slots left = run; left != 0; left = common::withoutLowestBit(left)) {
      const unsigned slot = lowestBitIndex(left);
      const StateWords& first = before.data()[static_cast<int>(slot) - runs_[i].offset];
      const StateWords& end = (&first)[block.length];
      words_[slot] = {bit(slot), (first.backward ^ end.backward) & ~run, (first.forward ^ end.forward) & ~run,
                      first.passed & ~run};
      runAt_[slot] = run;
      blockAt_[slot] = static_cast<std::uint8_t>(i);
    }
  }
  // A step into such a cell is always possible and can only free the others, so nothing is gained by stopping short of
  // it. Of two neighbouring slots that are each that good, the later is kept. So is the start, so that every move can
  // be taken back, which the search relies on.
  freeAhead &= ~runEnds_.backward;
  worthStopping_ = ~(freeAhead | (freeBehind & ~freeAhead & ~runEnds_.backward) << 1) | start_;
}

Move SlotTable::moveBetween(Slots before, Slots after) const {
  const unsigned from = lowestBitIndex(before & ~after);
  const unsigned to = lowestBitIndex(after & ~before);
  return {blockAt_[to], static_cast<int>(to) - static_cast<int>(from)};
}

void SlotTable::arrange(Board& board, Slots state) const {
  for (std::size_t i = 0; state != 0; state = common::withoutLowestBit(state), ++i) {
    board.blocks[i].position = static_cast<int>(lowestBitIndex(state)) - runs_[i].offset;
  }
}

}  // namespace gridlock
