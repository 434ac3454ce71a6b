// The 36-character notation of puzzle databases: a board row by row, with a letter for each block.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridlock/solver/board.h"

namespace gridlock {

struct Puzzle {
  Board board;
  std::string letters;  // a letter for each block
  std::string text;     // the board as it was given
};

// Takes exactly 36 bytes. Throws an Error with the cause alone: the caller knows the place.
Puzzle parsePuzzle(std::string_view text);

// "02 BOARD B+3 A+4" and a line end. A number of reachable states, if given, takes the place of the moves.
std::string writeResult(const Puzzle& puzzle, const std::optional<Solution>& solution,
                        std::optional<std::size_t> reachable = std::nullopt);

// "02 BOARD 14" and a line end: the moves, and the reachable states.
std::string writeCounted(std::size_t moves, const std::string& cells, std::size_t reachable);

std::string writeCells(const Board& board, std::string_view letters, char empty);

}  // namespace gridlock
