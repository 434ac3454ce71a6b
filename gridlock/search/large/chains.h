// A lower bound on what a state still costs, and the moves that can matter, from the blocks that must give way.
//
// The target must cross some cells, and each of those is a *demand*: the cell must be free before that.
//   - If a vertical block is on the cell, it slides up or down, and so demands the cells on its way.
//   - If not, the row has to clear it. It may pay less if the nearest vertical blocks leave the row first. That demands
//     their cells.
// A *chain* is one choice for all the demands, as if a cell stayed free once it was left. Its cost is the moves of its
// vertical blocks, plus a bill for each row. Every solution has a chain that costs no more than it does.
//
// gridlock/docs/proofs.md proves each cut, under the number that the code gives it.
#pragma once

#include "gridlock/search/large/split_board.h"

namespace gridlock {

class Chains {
 public:
  // What a budget allows.
  enum class Choice {
    kAnyMove,
    kSomeMoves,   // those of `firstMovesOf`
    kNoMove,      // every chain costs more
    kNoSolution,  // there is no chain at any cost
  };

  // The target must not be at the exit in any state that it is asked about.
  explicit Chains(const SplitBoard& board) : board_(board) {}

  // The cost of the cheapest chain within the budget, or kNever. If there are too many to try, it may say more.
  int cheapest(const State& state, int budget);

  Choice choiceWithin(const State& state, int budget);
  // After kSomeMoves: the positions that this vertical block's move may end in, if it comes first.
  LaneMask firstMovesOf(std::size_t index) const;

  // Of the last call.
  std::uint64_t work() const { return work_; }

 private:
  static constexpr std::size_t kMaxDemands = 1024;
  static constexpr std::uint8_t kOfRow = UINT8_MAX;

  enum Direction : std::uint8_t { kUp, kDown };
  enum class Goal { kCheapest, kFirstMoves };
  // Why a search of the chains ends. Only after kTriedAll may anything be ruled out.
  enum class End { kTriedAll, kFoundLooseChain, kGaveUp };

  // A cell is to be free.
  struct Demand {
    std::uint8_t vertical;  // the one on the cell, or kOfRow
    std::uint8_t row;
    std::uint8_t column;
    bool hasWaited;       // for the demands that leave no choice
    std::uint16_t cause;  // the demand that needs the cell; the first is its own
    Direction direction;  // once it is chosen
    std::uint8_t distance;
    LaneMask rowsOfBranch;  // its own, its cause's, and so on
  };

  // One way for a vertical block to meet a demand. It has no moves if it is not possible.
  struct Slide {
    std::uint8_t distance;
    std::uint8_t moves;

    bool includes(Slide other) const { return other.moves > 0 && moves >= other.moves && distance >= other.distance; }
  };

  // What the demands so far ask of one vertical block.
  struct Plan {
    std::array<Slide, 2> slides;
    std::uint16_t demands;  // its first move, or cell, is counted as soon as it has one

    int moves() const { return slides[kUp].moves + slides[kDown].moves; }
    bool hasOneOf(std::array<Slide, 2> ways) const {
      return slides[kUp].includes(ways[kUp]) || slides[kDown].includes(ways[kDown]);
    }
  };

  // And of one row.
  struct Bill {
    std::uint16_t cells;
    std::uint16_t cellCount;
    int cost;
  };

  End search(const State& state, Goal goal, int budget);
  End meetFrom(std::size_t index, int cost);
  bool putOff(std::size_t index);
  std::array<Slide, 2> slidesToMeet(std::size_t index) const;
  End meetByEachSlide(std::size_t index, std::array<Slide, 2> slides, int cost);
  End meetBySlide(std::size_t index, Direction direction, Slide slide, int cost);
  End meetByRow(std::size_t index, int cost);
  int demandCell(std::size_t cause, unsigned row, unsigned column);
  int addDemand(std::size_t cause, std::uint8_t vertical, unsigned row, unsigned column);
  void dropDemandsFrom(std::size_t index);
  int costInOrder(std::size_t cause, unsigned row, unsigned column) const;
  bool mustGiveUp() const;
  bool fits(int cost);
  End takeChain(int cost);
  LaneMask plannedEndsOf(std::size_t vertical) const;
  void allowOutsiders();

  const SplitBoard& board_;
  const State* state_ = nullptr;
  Goal goal_ = Goal::kCheapest;
  int budget_ = 0;
  int cheapest_ = 0;
  bool wasOverBudget_ = false;
  std::uint64_t work_ = 0;
  std::size_t demandCount_ = 0;
  std::array<std::array<std::uint8_t, 2 * kMaxSide>, kMaxSide> owners_;  // of the covered cells, column by column
  std::array<Demand, kMaxDemands> demands_;
  std::array<Plan, kMaxVerticals> plans_{};
  std::array<Bill, kMaxSide> bills_{};
  std::array<LaneMask, kMaxVerticals> firstMoves_;
  LaneMask payingRows_ = 0;  // in the chains that leave one move
};

}  // namespace gridlock
