// The move rule, cell by cell, and the replay of an answer by it. The searches find their moves in other ways, so that
// one bug cannot hide in both.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "gridlock/game/board.h"

namespace gridlock {

// Nothing if the move is legal.
inline std::optional<Collision> collisionOf(const Board& board, Move move) {
  const Block& block = board.blocks[move.block];
  for (int step = 1; step <= std::abs(move.shift); ++step) {
    const int entered = move.shift > 0 ? block.end() - 1 + step : block.position - step;
    const int onBoard = std::clamp(entered, 0, board.laneLength(block) - 1);
    const Cell cell = block.cellAt(onBoard);
    if (entered != onBoard || board.isWall(cell)) return Collision{std::nullopt, cell};
    if (const std::optional<std::size_t> other = board.ownerOf(cell)) return Collision{other, cell};
  }
  return std::nullopt;
}

struct Replay {
  static constexpr std::size_t kMaxMovesKept = 200;

  Board board;                              // after the legal moves
  std::size_t count = 0;                    // of those moves
  std::vector<Move> firstMoves = {};        // the first of them, for a picture
  std::optional<Move> blockedMove = {};     // the move that could not be made
  std::optional<Collision> collision = {};  // of that move, or else of the target on its way out
  bool isFinished = false;                  // every move was legal, and the target is at the exit

  // Returns false, and moves nothing, if the move is blocked.
  bool play(Move move) {
    collision = collisionOf(board, move);
    if (collision) {
      blockedMove = move;
      return false;
    }
    board.apply(move);
    ++count;
    if (count <= kMaxMovesKept) firstMoves.push_back(move);
    return true;
  }

  bool keepsAllMoves() const { return count == firstMoves.size(); }

  // Sets `collision` to what is in the way of the target.
  void checkWayOut() { collision = collisionOf(board, board.moveToExit()); }
};

}  // namespace gridlock
