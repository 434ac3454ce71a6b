#include "gridlock/game/tidy.h"

#include <algorithm>

#include "gridlock/game/replay.h"

namespace gridlock {
namespace {

struct MoveWithPath {
  Move move;
  Cell first;  // the corners of the cells that it covers on its way
  Cell last;

  bool touches(const MoveWithPath& other) const {
    const bool sharesRows = first.row <= other.last.row && other.first.row <= last.row;
    return sharesRows && first.column <= other.last.column && other.first.column <= last.column;
  }
  void join(const MoveWithPath& other) {
    move.shift += other.move.shift;
    first = {std::min(first.row, other.first.row), std::min(first.column, other.first.column)};
    last = {std::max(last.row, other.last.row), std::max(last.column, other.last.column)};
  }
};

// Brings each move forward to the last one that it touches, and joins the two if they move one block.
void joinWithEarlier(std::vector<MoveWithPath>& moves) {
  std::size_t kept = 0;
  for (const MoveWithPath& next : moves) {
    std::size_t place = kept;
    while (place > 0 && !moves[place - 1].touches(next)) --place;
    if (place > 0 && moves[place - 1].move.block == next.move.block) {
      moves[place - 1].join(next);
    } else {
      moves[kept] = next;
      ++kept;
    }
  }
  moves.resize(kept);
}

bool solves(Board board, const Solution& solution) {
  for (const Move& move : solution) {
    if (collisionOf(board, move)) return false;
    board.apply(move);
  }
  return board.isSolved();
}

// Returns false, and changes nothing, if the later moves need that cell.
bool trimOneCell(const Board& board, Solution& solution, std::size_t index) {
  Solution shorter = solution;
  const int step = shorter[index].shift > 0 ? 1 : -1;
  shorter[index].shift -= step;
  std::size_t next = index + 1;
  while (next < shorter.size() && shorter[next].block != shorter[index].block) ++next;
  if (next < shorter.size()) shorter[next].shift += step;
  const bool losesMove = shorter[index].shift == 0 || (next < shorter.size() && shorter[next].shift == 0);
  if (losesMove || !solves(board, shorter)) return false;
  solution = shorter;
  return true;
}

}  // namespace

Solution joined(const Board& board, const Solution& solution) {
  std::vector<Block> blocks = board.blocks;
  std::vector<MoveWithPath> moves;
  moves.reserve(solution.size());
  for (const Move& move : solution) {
    Block& block = blocks[move.block];
    const Cell first = block.cellAt(block.position + std::min(move.shift, 0));
    const Cell last = block.cellAt(block.end() - 1 + std::max(move.shift, 0));
    moves.push_back({move, first, last});
    block.position += move.shift;
  }
  joinWithEarlier(moves);
  std::reverse(moves.begin(), moves.end());
  joinWithEarlier(moves);
  Solution result;
  result.reserve(moves.size());
  for (auto each = moves.rbegin(); each != moves.rend(); ++each) {
    if (each->move.shift != 0) result.push_back(each->move);
  }
  return result;
}

Solution trimmed(const Board& board, Solution solution) {
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t i = 0; i < solution.size(); ++i) {
      if (trimOneCell(board, solution, i)) changed = true;
    }
  }
  return solution;
}

}  // namespace gridlock
