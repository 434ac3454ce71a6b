// A lower bound on what a position still costs, from the blocks that must get out of the way.
//
// The target must cross some cells, so their blocks must leave them. Each can do that backward or forward, and crosses
// more cells on its way. The bound is the cheapest such chain of demands, as if a cell stayed free once it was left.
// It is never too high: in any solution, a block leaves a cell before the slide that crosses it, so the solution itself
// holds one such chain, and each of its moves is counted once at most.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <vector>

#include "gridlock/game/board.h"

namespace gridlock {

// For each cell, its block, or one of these.
using Owners = std::array<std::uint8_t, std::size_t{kMaxSide} * kMaxSide>;
constexpr std::uint8_t kEmptyCell = 255;
constexpr std::uint8_t kWall = 254;

constexpr std::size_t indexOf(Cell cell) { return static_cast<unsigned>(cell.row * kMaxSide + cell.column); }

class LowerBound {
 public:
  static constexpr int kNever = INT_MAX;

  LowerBound(const Board& board, const Owners& owners, Metric metric);

  // Nothing if the board, as it stands now, may be solved within the budget.
  std::optional<int> boundAbove(int budget);

 private:
  enum Direction : std::size_t { kBack, kAhead, kEither };

  struct Demand {
    std::size_t block;
    int along;            // the cell of its lane that it must leave
    std::size_t cause;    // the demand whose slide crosses that cell; the first is its own
    Direction direction;  // once it is chosen
    int distance;
  };

  // What the demands so far ask of one block, each way.
  struct Plan {
    std::array<int, 2> distance{};
    std::array<int, 2> moves{};
    bool isCounted = false;  // its first move, or cell, is counted as soon as it is demanded
  };

  bool meet(std::size_t index, int cost);
  bool slide(std::size_t index, Direction direction, int distance, int moves, int cost);

  const Board& board_;
  const Owners& owners_;
  Metric metric_;
  std::vector<std::array<int, 2>> ranges_;  // of each block's position, between walls and lane mates
  std::vector<Plan> plans_;
  std::vector<Demand> demands_;
  int budget_ = 0;
  int minOver_ = 0;
  int stepsLeft_ = 0;
};

}  // namespace gridlock
