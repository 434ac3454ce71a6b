#include "gridlock/search/large/position.h"

#include <algorithm>

namespace gridlock {
namespace {

// The positions that a block can slide to, its own too, if only these cells are in its way.
LaneMask positionsBetween(const Position::Piece& piece, LaneMask obstacles) {
  const int roomAhead = firstIn(obstacles >> piece.end());
  const LaneMask behind = obstacles & laneSpan(0, piece.position);
  const int first = lastIn(behind << 1 | 1);
  return laneSpan(first, piece.position + roomAhead + 1);
}

int roomBeside(const Board& board, const Block& block, int step) {
  int room = 0;
  const int first = step < 0 ? block.position - 1 : block.end();
  for (int along = first; along >= 0 && along < board.laneLength(block); along += step) {
    const Cell cell = block.cellAt(along);
    if (board.isWall(cell)) break;
    const std::optional<std::size_t> owner = board.ownerOf(cell);
    if (!owner || !board.blocks[*owner].sharesLaneWith(block)) ++room;
  }
  return room;
}

}  // namespace

Position::Position(const Board& board)
    : blockCount_(board.blocks.size()), exit_(board.blocks[kTarget].position + board.moveToExit().shift) {
  for (int row = 0; row < kMaxSide; ++row) {
    for (int column = 0; column < kMaxSide; ++column) {
      if (row < board.rows && column < board.columns && !board.isWall({row, column})) continue;
      taken_[static_cast<std::size_t>(row)] |= LaneMask{1} << column;
      taken_[kMaxSide + static_cast<std::size_t>(column)] |= LaneMask{1} << row;
    }
  }
  for (LaneMask& lane : taken_) lane |= kWholeLane << kMaxSide;
  for (std::size_t i = 0; i < blockCount_; ++i) {
    const Block& block = board.blocks[i];
    const int low = block.position - roomBeside(board, block, -1);
    const int high = block.position + roomBeside(board, block, 1);
    const int lane = block.vertical ? kMaxSide + block.lane : block.lane;
    pieces_[i] = {block.position, block.length, low, high, static_cast<std::size_t>(lane)};
    applyStep(state_, {static_cast<std::uint8_t>(i), static_cast<std::int8_t>(block.position)});
    toggle(i);
  }
}

// Puts a block on its cells, or takes it off. A free cell keeps its last owner, which nothing reads.
void Position::toggle(std::size_t block) {
  const Piece piece = pieces_[block];
  taken_[piece.lane] ^= laneSpan(piece.position, piece.end());
  for (int along = piece.position; along < piece.end(); ++along) {
    const std::size_t crossing = piece.crossingLane(along);
    taken_[crossing] ^= LaneMask{1} << piece.across();
    owners_[crossing][static_cast<std::size_t>(piece.across())] = static_cast<std::uint8_t>(block);
    owners_[piece.lane][static_cast<std::size_t>(along)] = static_cast<std::uint8_t>(block);
  }
}

void Position::load(const Packed& state) {
  constexpr std::uint64_t kOnePosition = 0xF;
  std::array<std::uint8_t, kMaxLargeBlocks> moved;
  std::size_t count = 0;
  for (std::size_t word = 0; word * kBlocksInWord < blockCount_; ++word) {
    for (std::uint64_t changed = state[word] ^ state_[word]; changed != 0; ++count) {
      const unsigned place = common::lowestBitIndex(changed) / 4;
      changed &= ~(kOnePosition << place * 4);
      const std::size_t block = word * kBlocksInWord + place;
      toggle(block);
      pieces_[block].position = static_cast<int>(state[word] >> place * 4 & kOnePosition);
      moved[count] = static_cast<std::uint8_t>(block);
    }
  }
  // Only now, or taking one block off would give away the cells that another has just been put on.
  for (std::size_t i = 0; i < count; ++i) toggle(moved[i]);
  state_ = state;
}

LaneMask Position::cellsPassedBy(Step last, const Piece& onLaneOf) const {
  const Piece& mover = pieces_[last.block];
  const int start = mover.position - last.shift;
  const LaneMask passed = laneSpan(std::min(start, mover.position), std::max(start, mover.position) + mover.length);
  if (mover.lane == onLaneOf.lane) return passed;
  const bool crosses = mover.crossingLane(onLaneOf.across()) == onLaneOf.lane;
  return crosses ? (passed >> onLaneOf.across() & 1) << mover.across() : 0;
}

void Position::addSteps(std::size_t block, LaneMask wanted, Step last, Metric metric, std::vector<Step>& steps) const {
  const Piece& piece = pieces_[block];
  const LaneMask own = LaneMask{1} << piece.position;
  const LaneMask neighbours = own << 1 | own >> 1;
  LaneMask ends = positionsBetween(piece, taken_[piece.lane]) & ~own & wanted;
  if (metric == Metric::kCells) ends &= neighbours;
  if (ends == 0) return;
  if (block < last.block) ends &= ~positionsBetween(piece, taken_[piece.lane] | cellsPassedBy(last, piece));
  if (block == last.block && last.shift != 0) {
    const LaneMask onward = last.shift > 0 ? own << 1 : own >> 1;
    ends &= metric == Metric::kCells ? onward : 0;
  }
  for (; ends != 0; ends &= ends - 1) {
    const int end = firstIn(ends);
    steps.push_back({static_cast<std::uint8_t>(block), static_cast<std::int8_t>(end - piece.position)});
  }
}

}  // namespace gridlock
