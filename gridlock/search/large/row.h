// One row of a large board, with the horizontal blocks that slide along it.
//
// They keep their order and their lengths, so the cells that they cover say where each one stands. That mask is an
// *arrangement*. A row of 16 cells has 495 at most, so they are all listed at once, with the slides between them.
#pragma once

#include <vector>

#include <array>
#include "common/bits.h"
#include "gridlock/game/board.h"

namespace gridlock {

// A bit for each cell of a row or a column, or for each position of a block.
using LaneMask = std::uint32_t;
constexpr LaneMask kWholeLane = ~LaneMask{0};

constexpr LaneMask laneCell(unsigned index) { return LaneMask{1} << index; }
constexpr LaneMask laneSpan(unsigned first, unsigned end) { return laneCell(end) - laneCell(first); }
constexpr bool hasCell(LaneMask mask, unsigned index) { return (mask & laneCell(index)) != 0; }

inline LaneMask spanOf(const Block& block) {
  return laneSpan(static_cast<unsigned>(block.position), static_cast<unsigned>(block.end()));
}

class Row {
 public:
  static constexpr std::size_t kMaxArrangements = 495;

  struct Slide {
    std::uint16_t path;  // the cells that it enters
    std::uint16_t to;    // the number of an arrangement
    std::uint8_t block;  // of the board
    std::int8_t shift;
  };

  struct Arrangement {
    LaneMask cells;
    std::uint16_t firstSlide = 0;
    std::uint16_t endOfSlides = 0;
  };

  // `blocks` are the board's blocks in this row, from the left. They stand in arrangement 0.
  Row(const Board& board, unsigned index, const std::vector<std::size_t>& blocks);

  // Also every cell beyond its end.
  LaneMask walls() const { return walls_; }
  // The cell at the exit, if the target is in this row and is the nearest to it. Else 0.
  LaneMask exit() const { return exit_; }
  std::size_t arrangementCount() const { return arrangements_.size(); }
  LaneMask cellsOf(std::size_t arrangement) const { return arrangements_[arrangement].cells; }

  // With no vertical block in the way.
  template <typename Visit>
  void forEachSlide(std::size_t arrangement, Visit visit) const {
    const Arrangement& from = arrangements_[arrangement];
    for (std::size_t i = from.firstSlide; i < from.endOfSlides; ++i) visit(slides_[i]);
  }

 private:
  using Numbers = std::array<std::uint16_t, 1024>;  // a hash table of the arrangements' numbers plus 1

  void addSlides(LaneMask others, LaneMask own, std::size_t block, Numbers& numbers);
  std::uint16_t numberOf(LaneMask cells, Numbers& numbers);

  LaneMask walls_;
  LaneMask exit_ = 0;
  std::vector<Arrangement> arrangements_;
  std::vector<Slide> slides_;
};

}  // namespace gridlock
