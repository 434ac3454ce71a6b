// A board as the decoupled search sees it: vertical blocks that it moves one by one, and rows that follow by
// themselves. Read price_list.h first.
#pragma once

#include "gridlock/search/large/price_list.h"

namespace gridlock {

constexpr std::size_t kMaxVerticals = kMaxSide * kMaxSide / 2;

// It stands for every position in which the vertical blocks are here, and each row is in an arrangement of its list.
// Such a position costs what has been paid so far, plus the prices of its arrangements.
struct State {
  std::array<const PriceList*, kMaxSide> rows;
  std::array<std::uint8_t, kMaxVerticals> positions;
};

// A move of a vertical block.
struct Step {
  std::uint8_t vertical;
  std::uint8_t to;
};

struct Vertical {
  std::size_t block;  // of the board
  unsigned column;
  unsigned length;
  unsigned low;  // the positions that it may ever take, between the walls and the other blocks of its column
  unsigned high;

  LaneMask rowsAt(unsigned position) const { return laneSpan(position, position + length); }
};

// With rows and columns swapped. A solution of either board is one of the other.
Board turned(const Board& board);

class SplitBoard {
 public:
  // If a solution is given, the blocks that it does not move become walls.
  SplitBoard(Board board, SlidePrice slidePrice, const Solution* moves = nullptr);

  PriceBook& book() { return book_; }
  const PriceBook& book() const { return book_; }
  bool countsCells() const { return slidePrice_ == SlidePrice::kPerCell; }
  unsigned rowCount() const { return rowCount_; }
  // Column by column, from the top.
  const std::vector<Vertical>& verticals() const { return verticals_; }
  const State& start() const { return start_; }

  // The target is this vertical block, which has to reach that position, or else it lies in this row.
  const std::optional<Step>& stepToExit() const { return stepToExit_; }
  unsigned targetRow() const { return targetRow_; }

  // What the target's row still has to pay if no vertical block moves again. It may be kNever.
  int costToFinish(const State& state) const {
    if (!stepToExit_) return state.rows[targetRow_]->costToClear(kExit);
    return state.positions[stepToExit_->vertical] == stepToExit_->to ? 0 : kNever;
  }

  // The step must be possible.
  void apply(State& state, Step step) const;

  // With the slides of the rows put in, each as late as it can be. The steps must lead to the exit.
  Solution solutionOf(const std::vector<Step>& steps) const;

 private:
  void addVertical(const Board& board, std::size_t block);
  void addRow(const Board& board, const std::vector<std::size_t>& blocks);
  void undoSlides(const PriceList& list, std::size_t& arrangement, Solution& backward) const;

  SlidePrice slidePrice_;
  PriceBook book_;
  std::deque<Row> rows_;
  unsigned rowCount_ = 0;  // a deque works its size out each time
  std::vector<Vertical> verticals_;
  State start_{};
  std::optional<Step> stepToExit_;
  unsigned targetRow_ = kMaxSide;
};

// The rows of a vertical block before a step, and after it.
struct Passage {
  unsigned column;
  LaneMask before;
  LaneMask after;
  LaneMask between;  // and both of those

  Passage(const Vertical& vertical, unsigned from, unsigned to)
      : column(vertical.column),
        before(vertical.rowsAt(from)),
        after(vertical.rowsAt(to)),
        between(laneSpan(std::min(from, to), std::max(from, to) + vertical.length)) {}

  LaneMask changedRows() const { return between & ~(before & after); }

  // For one of the changed rows. Returns what the row pays, which is kNever if it cannot make way.
  int applyTo(const PriceList*& list, unsigned row) const {
    int paid = 0;
    if (!hasCell(before, row)) {
      paid = list->costToClear(column);
      if (paid == kNever) return paid;
      list = list->toggled(column);
    }
    if (!hasCell(after, row)) list = list->toggled(column);
    return paid;
  }
};

inline void SplitBoard::apply(State& state, Step step) const {
  const Passage passage(verticals_[step.vertical], state.positions[step.vertical], step.to);
  state.positions[step.vertical] = step.to;
  for (LaneMask rest = passage.changedRows(); rest != 0; rest &= rest - 1) {
    const unsigned row = common::lowestBitIndex(rest);
    passage.applyTo(state.rows[row], row);
  }
}

}  // namespace gridlock
