// A lower bound on what a state still costs, and the moves that can matter, from the blocks that must give way.
//
// The target must cross some cells, and each of those is a *demand*: the cell must be free before that.
//   - If a vertical block is on the cell, it slides up or down, and so demands the cells on its way.
//   - If not, the row has to clear it. It may pay less if the nearest vertical blocks leave the row first. That demands
//     their cells.
// A *chain* is one choice for all the demands, as if a cell stayed free once it was left. Its cost is the moves of its
// vertical blocks, plus a bill for each row. That is the greatest of three: the dearest clearing that it chose, all the
// row's cells in any order with no vertical block in the way, and the cells on one branch of the chain in their order.
//
// Why no solution is cheaper than the cheapest chain. For each demand, take the way in which the solution first frees
// that cell. That comes before the slide that demanded it, so these choices are a chain, and a branch tells the true
// order. Its moves are different moves of the solution. Each of a row's three bills leaves out some of what hinders the
// row, so the row pays no less. No move is counted twice, since a block is either vertical or in one row.
//
// Now take a shortest solution within a budget, and its chain. What the chain leaves of the budget says how it begins.
//   - Nothing is left: the solution has only the chain's moves, so it begins with one of them.
//   - One move is left: a vertical block outside the chain moves once at most, and then all else is as the chain says.
//     The move could be dropped, unless another block later takes a cell that it leaves. So it leaves a row that has a
//     bill, or its neighbour in the column is to slide toward it.
//   - More is left: any move may come first.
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

  // No solution costs less. It is the cost of the cheapest chain, unless there are too many to try.
  int leastCost(const State& state);

  Choice choiceWithin(const State& state, int budget);
  // After kSomeMoves: the positions that this vertical block's move may end in, if it comes first.
  LaneMask firstMovesOf(std::size_t index) const;

  std::uint64_t work() const { return work_; }

 private:
  static constexpr std::size_t kMaxDemands = 1024;
  static constexpr std::uint8_t kOfRow = UINT8_MAX;

  enum Direction : std::uint8_t { kUp, kDown };
  enum class Goal { kCheapest, kFirstMoves };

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
  };

  // What the demands so far ask of one vertical block.
  struct Plan {
    std::array<Slide, 2> slides;
    std::uint16_t demands;  // its first move, or cell, is counted as soon as it has one

    int moves() const { return slides[kUp].moves + slides[kDown].moves; }
  };

  // And of one row.
  struct Bill {
    LaneMask cells;
    int cost;
  };

  bool search(const State& state, Goal goal, int budget);
  bool meetFrom(std::size_t index, int cost);
  bool meetLater(std::size_t index, int cost);
  std::array<Slide, 2> slidesToMeet(std::size_t index) const;
  bool meetBySlide(std::size_t index, Direction direction, Slide slide, int cost);
  bool meetByRow(std::size_t index, int cost);
  int demandCell(std::size_t cause, unsigned row, unsigned column);
  int addDemand(std::size_t cause, std::uint8_t vertical, unsigned row, unsigned column);
  void dropDemandsFrom(std::size_t index);
  int costInOrder(std::size_t cause, unsigned row, unsigned column) const;
  bool fits(int cost);
  bool takeChain(int cost);
  LaneMask plannedEndsOf(std::size_t vertical) const;
  void allowOutsiders();

  const SplitBoard& board_;
  const State* state_ = nullptr;
  Goal goal_ = Goal::kCheapest;
  int budget_ = 0;
  int cheapest_ = 0;
  bool wasOverBudget_ = false;
  std::uint64_t work_ = 0;
  std::uint64_t workAllowed_ = 0;
  std::size_t demandCount_ = 0;
  std::array<Demand, kMaxDemands> demands_;
  std::array<Plan, kMaxVerticals> plans_{};
  std::array<Bill, kMaxSide> bills_{};
  std::array<LaneMask, kMaxVerticals> firstMoves_;
  LaneMask payingRows_ = 0;  // in the chains that leave one move
};

}  // namespace gridlock
