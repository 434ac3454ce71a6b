#include "gridlock/solver/any_board.h"

#include <cstdlib>

namespace gridlock {
namespace {

// On the board, the target's lane is a row and leads right. So every lane that is parallel to it may be reversed.
int signOf(const Lot& lot, std::size_t block) {
  return lot.exitIsAhead || lot.blocks[block].vertical != lot.blocks[kTarget].vertical ? 1 : -1;
}

Spot onBoard(const Lot& lot, Spot spot) {
  const Block& target = lot.blocks[kTarget];
  const int fromExit = lot.exitIsAhead ? lot.laneLength(target) - 1 - alongOf(target, spot) : alongOf(target, spot);
  return {target.vertical ? spot.column : spot.row, kSide - 1 - fromExit};
}

}  // namespace

Board boardOf(const Lot& lot) {
  const bool isTurned = lot.blocks[kTarget].vertical || !lot.exitIsAhead || lot.columns != kSide;
  if (!isTurned && lot.rows == kSide && lot.walls.none()) return {lot.blocks};
  Board board{lot.blocks, common::bit(kCellCount) - 1};
  for (int row = 0; row < lot.rows; ++row) {
    for (int column = 0; column < lot.columns; ++column) {
      const Spot spot = onBoard(lot, {row, column});
      if (!lot.walls[indexOf({row, column})]) board.walls ^= common::bit(cellAt(spot.row, spot.column));
    }
  }
  for (std::size_t i = 0; i < lot.blocks.size(); ++i) {
    const Block& block = lot.blocks[i];
    const Spot first = onBoard(lot, spotOf(block, signOf(lot, i) > 0 ? block.position : block.end() - 1));
    board.blocks[i] = blockAt(block.vertical != lot.blocks[kTarget].vertical, first.row, first.column, block.length);
  }
  return board;
}

Lot arranged(Lot lot, const Board& position) {
  const Board start = boardOf(lot);
  for (std::size_t i = 0; i < lot.blocks.size(); ++i)
    lot.apply({i, signOf(lot, i) * (position.blocks[i].position - start.blocks[i].position)});
  return lot;
}

std::optional<Solution> solveLot(const Lot& lot, const LotTask& task, Search& search) {
  if (!fitsBoard(lot) || task.metric != Metric::kMoves) return searchLot(lot, task);
  std::optional<Solution> solution = search.solve(boardOf(lot));
  for (std::size_t i = 0; solution && i < solution->size(); ++i)
    (*solution)[i].shift *= signOf(lot, (*solution)[i].block);
  return solution;
}

std::vector<Move> withLastMove(const Lot& lot, Solution solution) {
  Move last = lot.lastMove();
  for (const Move& move : solution) last.shift -= move.block == kTarget ? move.shift : 0;
  if (last.shift != 0) solution.push_back(last);
  return solution;
}

std::size_t costOf(const std::vector<Move>& moves, Metric metric) {
  std::size_t cost = 0;
  for (const Move& move : moves) cost += metric == Metric::kMoves ? 1 : static_cast<std::size_t>(std::abs(move.shift));
  return cost;
}

}  // namespace gridlock
