#include "gridlock/solver/slots.h"

#include <cassert>

namespace gridlock {
namespace {

using common::bit;
using common::lowestBitIndex;

struct Range {
  int low = 0;
  int high = 0;
};
using Ranges = std::array<Range, kMostBlocks>;

bool holds(Cells cells, const Block& block, int along) { return (cells & bit(block.laneCell(along))) != 0; }

// Blocks in one lane never pass each other.
Range roomInLane(const Board& board, const Block& block) {
  Range room{0, kSide - block.length};
  for (const Block& other : board.blocks) {
    if (!other.sharesLaneWith(block)) continue;
    if (other.position < block.position) room.low += other.length;
    if (other.position > block.position) room.high -= other.length;
  }
  return room;
}

// The positions that each block may ever take: it can enter only a cell that is empty, or that some block may leave.
//
// That gives 64 slots at most. A lane has up to 5 slots with one car, 6 with two, and 4 in any other case. So 65 slots
// take 17 cars in all 12 lanes, each with its whole room, which has it enter both odd and even cells of its lane.
// Colour the cells by whether their row, and their column, is odd: all four colours would be entered. But 17 cars leave
// two empty cells, and a car's step moves an empty cell by two, which keeps its colour. With 18 cars nothing moves.
Ranges rangesOf(const Board& board) {
  Ranges room;
  Ranges ranges;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    room[i] = roomInLane(board, board.blocks[i]);
    ranges[i] = {board.blocks[i].position, board.blocks[i].position};
  }
  Cells enterable = ~board.occupied();
  for (Cells before = 0; enterable != before;) {
    before = enterable;
    for (std::size_t i = 0; i < board.blocks.size(); ++i) {
      const Block& block = board.blocks[i];
      auto& [low, high] = ranges[i];
      while (low > room[i].low && holds(enterable, block, low - 1))
        enterable |= bit(block.laneCell(--low + block.length));
      while (high < room[i].high && holds(enterable, block, high + block.length))
        enterable |= bit(block.laneCell(high++));
    }
  }
  return ranges;
}

// The cells that two or more blocks may cover.
Cells contestedCells(const Board& board, const Ranges& ranges) {
  Cells once = 0;
  Cells twice = 0;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    Block span = board.blocks[i];
    span.position = ranges[i].low;
    span.length += ranges[i].high - ranges[i].low;
    twice |= once & span.cells();
    once |= span.cells();
  }
  return twice;
}

// If the next cell is one that no other block can use, a step into it is always possible and can only free the others.
// Where two neighbouring positions are each that good, the later one is kept.
bool hasBetterNeighbour(const Block& block, Range range, Cells contested) {
  const auto forwardIsFree = [&](int from) {
    return from < range.high && !holds(contested, block, from + block.length);
  };
  const int previous = block.position - 1;
  return forwardIsFree(block.position) ||
         (previous >= range.low && !holds(contested, block, previous) && !forwardIsFree(previous));
}

}  // namespace

void SlotTable::build(const Board& board) {
  const Ranges ranges = rangesOf(board);
  const Cells contested = contestedCells(board, ranges);
  runEnds_ = {};
  start_ = exit_ = worthStopping_ = 0;
  unsigned count = 0;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const auto size = static_cast<unsigned>(ranges[i].high - ranges[i].low + 1);
    assert(count + size <= kMostSlots);
    const Slots run = (bit(size) - 1) << count;
    runs_[i] = run;
    slotsByPosition_[i] = {};
    runEnds_.forward |= bit(count);
    runEnds_.backward |= bit(count + size - 1);
    Block block = board.blocks[i];
    for (block.position = ranges[i].low; block.position <= ranges[i].high; ++block.position, ++count) {
      landings_[count] = {run, ~(run | (run - 1)), {}, {}};
      places_[count] = {i, block.position};
      slotsByPosition_[i][static_cast<std::size_t>(block.position)] = bit(count);
      if (block.position == board.blocks[i].position) start_ |= bit(count);
      if (i == kTarget && block.end() == kSide) exit_ = bit(count);
      if (!hasBetterNeighbour(block, ranges[i], contested)) worthStopping_ |= bit(count);
    }
  }
  runEnds_.forward |= landings_[count - 1].later;
  worthStopping_ |= start_;  // so that every move can be taken back, which the search relies on
  addObstacles(board, count);
}

void SlotTable::addObstacles(const Board& board, unsigned count) {
  std::array<Obstacles, kCellCount> endingAt{};  // the slots whose first, or last, cell this is
  std::array<Slots, kCellCount> covering{};
  for (unsigned index = 0; index < count; ++index) {
    const Block& block = board.blocks[places_[index].block];
    const int first = places_[index].position;
    endingAt[block.laneCell(first)].backward |= bit(index) & ~runEnds_.backward;
    endingAt[block.laneCell(first + block.length - 1)].forward |= bit(index) & ~runEnds_.forward;
    for (int along = first; along < first + block.length; ++along) covering[block.laneCell(along)] |= bit(index);
  }
  for (unsigned index = 0; index < count; ++index) {
    const Block& block = board.blocks[places_[index].block];
    const int first = places_[index].position;
    Landing& landing = landings_[index];
    Obstacles all;
    for (int along = first; along < first + block.length; ++along) all = all ^ endingAt[block.laneCell(along)];
    landing.obstacles = {all.backward & ~landing.run, all.forward & ~landing.run};

    // A slide longer than the block crosses cells that it covers neither before nor after.
    Slots swept = 0;
    const unsigned shortest = index + static_cast<unsigned>(block.length) + 1;
    for (unsigned goal = shortest; goal < count && (landing.run & bit(goal)) != 0; ++goal) {
      swept |= covering[block.laneCell(places_[goal].position - 1)] & ~landing.run;
      landing.swept[goal % 8] = landings_[goal].swept[index % 8] = swept;
    }
  }
}

Obstacles SlotTable::obstaclesOf(Slots state) const {
  Obstacles obstacles = runEnds_;
  for (; state != 0; state = common::withoutLowestBit(state)) {
    obstacles = obstacles ^ landings_[lowestBitIndex(state)].obstacles;
  }
  return obstacles;
}

Move SlotTable::moveBetween(Slots before, Slots after) const {
  const Place from = places_[lowestBitIndex(before & ~after)];
  const Place to = places_[lowestBitIndex(after & ~before)];
  return {to.block, to.position - from.position};
}

void SlotTable::arrange(Board& board, Slots state) const {
  for (; state != 0; state = common::withoutLowestBit(state)) {
    const Place place = places_[lowestBitIndex(state)];
    board.blocks[place.block].position = place.position;
  }
}

}  // namespace gridlock
