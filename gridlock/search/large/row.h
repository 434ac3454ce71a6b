// One row of a large board, with the horizontal blocks that slide along it.
//
// They keep their order and their lengths, so the cells that they cover say where each one stands. That mask is an
// *arrangement*. A row of 16 cells has 495 at most.
#pragma once

#include <vector>

#include "common/bits.h"
#include "gridlock/game/board.h"

namespace gridlock {

// A bit for each cell of a row or a column, or for each position of a block.
using LaneMask = std::uint32_t;
constexpr LaneMask kWholeLane = ~LaneMask{0};

constexpr LaneMask laneCell(unsigned index) { return LaneMask{1} << index; }
constexpr LaneMask laneSpan(unsigned first, unsigned end) { return laneCell(end) - laneCell(first); }
constexpr bool hasCell(LaneMask mask, unsigned index) { return (mask & laneCell(index)) != 0; }

struct Row {
  struct Horizontal {
    std::size_t block;  // of the board
    unsigned length;
  };

  std::vector<Horizontal> horizontals;  // from the left
  LaneMask walls = 0;                   // and every cell beyond its end
  LaneMask exit = 0;                    // the cell at the exit, if the target is in this row and is the nearest to it

  // Calls `visit(next, move)` for each slide from that arrangement, while vertical blocks cover those cells.
  template <typename Visit>
  void forEachSlide(LaneMask arrangement, LaneMask covered, Visit visit) const {
    LaneMask rest = arrangement;
    for (const Horizontal& horizontal : horizontals) {
      const unsigned position = common::lowestBitIndex(rest);
      const LaneMask own = laneSpan(position, position + horizontal.length);
      rest ^= own;
      const LaneMask others = arrangement ^ own;
      const LaneMask obstacles = others | walls | covered;
      for (unsigned cells = 1; (own << cells & obstacles) == 0; ++cells)
        visit(others | own << cells, Move{horizontal.block, static_cast<int>(cells)});
      for (unsigned cells = 1; cells <= position && (own >> cells & obstacles) == 0; ++cells)
        visit(others | own >> cells, Move{horizontal.block, -static_cast<int>(cells)});
    }
  }
};

}  // namespace gridlock
