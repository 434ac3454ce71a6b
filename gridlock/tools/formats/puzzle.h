// A board as a user wrote it, and the words for its moves.
#pragma once

#include <algorithm>
#include <string>

#include "common/tools/strings.h"
#include "gridlock/statement_format.h"

namespace gridlock {

struct Puzzle {
  Board board;
  std::vector<std::string> names = {};  // of the blocks
  std::string text = {};                // its cells, as they were given

  std::optional<std::size_t> blockNamed(const std::string& name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<std::size_t>(found - names.begin());
  }

  // False for a list of blocks: the statement's format, or a table of cars.
  bool hasCells() const { return !text.empty(); }
};

// The statement names the blocks 1, 2, 3 and so on.
inline Puzzle numbered(Board board) {
  Puzzle puzzle{std::move(board)};
  while (puzzle.names.size() < puzzle.board.blocks.size())
    puzzle.names.push_back(common::concat(puzzle.names.size() + 1));
  return puzzle;
}

// In the statement's format.
inline std::string writeBoard(const Board& board) {
  std::string text = concat(board.blocks.size(), '\n');
  for (const Block& block : board.blocks) {
    text += concat(block.vertical ? "V " : "H ", block.row() + 1, ' ', block.column() + 1, ' ', block.length, '\n');
  }
  return text;
}

// "3 moves" or "7 cells".
inline std::string describeCost(std::size_t cost, Metric metric) {
  return common::pluralized(cost, metric == Metric::kMoves ? "move" : "cell");
}

inline const char* directionOf(const std::vector<Block>& blocks, Move move) {
  if (blocks[move.block].vertical) return move.shift < 0 ? "up" : "down";
  return move.shift < 0 ? "left" : "right";
}

}  // namespace gridlock
