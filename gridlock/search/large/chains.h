// A lower bound on what a position still costs, and the moves that can matter, from the blocks that must give way.
//
// The target must cross some cells, so their blocks must leave them. Each can do that backward or forward, and crosses
// more cells on its way. A *chain* is one choice for all these demands, as if a cell stayed free once it was left.
// In any solution, a block leaves a cell before the slide that crosses it. So each solution holds a chain, and each
// move that the chain counts is a different move of the solution. No solution is therefore cheaper than the cheapest
// chain.
//
// Take a shortest solution within the budget, and its chain. What the chain leaves of the budget says how it can begin.
//   - Nothing is left: the solution has only the chain's moves, so it begins with one of them.
//   - One move is left: a block outside the chain moves once at most, and so only to let a block of the chain pass. All
//     blocks between the two must move as well, so they are in the chain. It is the first outsider in that block's way.
//   - More is left: any move may come first.
#pragma once

#include "gridlock/search/large/position.h"

namespace gridlock {

class Chains {
 public:
  static constexpr int kOverBudget = INT32_MAX;

  // What a budget allows.
  enum class Choice {
    kAnyMove,
    kSomeMoves,   // those of `firstMovesOf`
    kNoMove,      // every chain costs more
    kNoSolution,  // there is no chain at any cost
  };

  // It follows the position as that changes. The target must not be at the exit.
  Chains(const Position& position, Metric metric) : position_(position), metric_(metric) {}

  // The cost of the cheapest chain that it finds. It stops at one that costs `least`.
  int cheapest(int least, int budget);

  // Unless `isChoosy`, the first chain that fits allows any move, which is quicker.
  Choice choiceWithin(int budget, bool isChoosy);
  // After kNoMove: no chain costs less than this.
  int leastOverBudget() const { return leastOverBudget_; }
  // The positions that the block's move may end in, if it comes first.
  LaneMask firstMovesOf(std::size_t block) const { return firstMoves_[block]; }

  std::uint64_t slidesMade() const { return slidesMade_; }

 private:
  static constexpr std::size_t kMaxDemands = 1024;

  enum Direction : std::uint8_t { kBack, kAhead };
  enum class Goal { kCheapest, kAnyChain, kFirstMoves };

  struct Demand {
    std::uint8_t block;
    std::uint8_t along;   // the cell of its lane that it must leave
    std::uint16_t cause;  // the demand whose slide crosses that cell; the first is its own
    bool hasWaited;       // for the demands that leave no choice
    Direction direction;  // once it is chosen
    std::uint8_t distance;
  };

  // One way to meet a demand. It has no moves if it is not possible.
  struct Slide {
    int distance = 0;
    int moves = 0;
  };

  // What the demands so far ask of one block.
  struct Plan {
    std::array<Slide, 2> slides{};
    int demands = 0;  // its first move, or cell, is counted as soon as it has one

    int moves() const { return slides[kBack].moves + slides[kAhead].moves; }
  };

  bool search(Goal goal, int budget);
  bool meetFrom(std::size_t index, int cost);
  std::array<Slide, 2> waysToMeet(std::size_t index) const;
  bool meetLater(std::size_t index, int cost);
  bool meetBy(std::size_t index, Direction direction, Slide slide, int cost);
  int addDemands(std::size_t cause, LaneMask cells);
  bool takeChain(int cost);
  void allowOwnMoves(std::size_t block);
  void allowFirstOutsider(std::size_t block, Direction direction);

  const Position& position_;
  Metric metric_;
  Goal goal_ = Goal::kCheapest;
  int budget_ = 0;
  int least_ = 0;
  int cheapest_ = 0;
  std::uint64_t slidesMade_ = 0;
  std::uint64_t slidesAllowed_ = 0;
  int leastOverBudget_ = 0;
  std::size_t demandCount_ = 0;
  std::array<Demand, kMaxDemands> demands_;
  std::array<Plan, kMaxLargeBlocks> plans_{};
  std::array<std::uint16_t, kMaxLargeBlocks> firstMoves_{};
};

}  // namespace gridlock
