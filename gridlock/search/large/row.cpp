#include "gridlock/search/large/row.h"

namespace gridlock {

Row::Row(const Board& board, unsigned index, const std::vector<std::size_t>& blocks)
    : walls_(board.walls[index] | kWholeLane << board.columns) {
  if (!blocks.empty() && (board.exitIsAtEnd ? blocks.back() : blocks.front()) == kTarget)
    exit_ = board.exitIsAtEnd ? laneCell(static_cast<unsigned>(board.columns) - 1) : laneCell(0);
  LaneMask start = 0;
  for (const std::size_t block : blocks) start |= spanOf(board.blocks[block]);
  Numbers numbers{};
  numberOf(start, numbers);
  for (std::size_t from = 0; from < arrangements_.size(); ++from) {
    arrangements_[from].firstSlide = static_cast<std::uint16_t>(slides_.size());
    LaneMask rest = cellsOf(from);
    for (const std::size_t block : blocks) {
      const unsigned position = common::lowestBitIndex(rest);
      const LaneMask own = laneSpan(position, position + static_cast<unsigned>(board.blocks[block].length));
      rest ^= own;
      addSlides(cellsOf(from) ^ own, own, block, numbers);
    }
    arrangements_[from].endOfSlides = static_cast<std::uint16_t>(slides_.size());
  }
}

void Row::addSlides(LaneMask others, LaneMask own, std::size_t block, Numbers& numbers) {
  for (const int direction : {1, -1}) {
    LaneMask moved = own;
    LaneMask path = 0;
    for (int shift = direction; direction > 0 || !hasCell(moved, 0); shift += direction) {
      moved = direction > 0 ? moved << 1 : moved >> 1;
      if ((moved & (others | walls_)) != 0) break;
      path |= moved & ~own;
      slides_.push_back({static_cast<std::uint16_t>(path), numberOf(others | moved, numbers),
                         static_cast<std::uint8_t>(block), static_cast<std::int8_t>(shift)});
    }
  }
}

// Adds the arrangement if it is new.
std::uint16_t Row::numberOf(LaneMask cells, Numbers& numbers) {
  std::size_t at = static_cast<std::size_t>(cells * common::kGoldenRatio >> 32) % numbers.size();
  while (numbers[at] != 0 && cellsOf(numbers[at] - 1U) != cells) at = (at + 1) % numbers.size();
  if (numbers[at] == 0) {
    arrangements_.push_back({cells});
    numbers[at] = static_cast<std::uint16_t>(arrangements_.size());
  }
  return static_cast<std::uint16_t>(numbers[at] - 1);
}

}  // namespace gridlock
