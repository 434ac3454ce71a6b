// The notation of puzzle databases: a board row by row, with a character for each cell.
#pragma once

#include "common/text.h"
#include "gridlock/formats/puzzle.h"

namespace gridlock {

constexpr bool isEmptyMark(char c) { return c == '.' || c == '_' || c == '-'; }
constexpr bool isCell(char c) { return isEmptyMark(c) || c == '#' || common::isLetter(c) || common::isDigit(c); }

// These throw an Error with the cause alone: the caller knows the place.

// Finds the blocks and the walls. `target` is its name, or empty for the usual rule.
Puzzle parsePuzzle(std::string_view cells, int columns, const std::string& target = "");
// Its first step, which leaves the blocks in reading order.
Puzzle parseCells(std::string_view cells, int columns, const std::string& target);
// Puts the block of that name first.
void chooseTarget(Puzzle& puzzle, const std::string& name, bool mayBeVertical = false);

Board parseBoard(std::string_view cells);

// The blocks of `board` in the puzzle's own letters, and with its marks for walls and empty cells.
std::string writeCells(const Board& board, const Puzzle& puzzle);
// Its two steps, for many positions of one puzzle.
std::string writeEmptyBoard(const Board& board, const Puzzle& puzzle);
void addBlocks(std::string& cells, const Board& board, const Puzzle& puzzle);

// The target is A, then come the horizontal blocks in reading order, then the vertical ones by column.
constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuvwyz123456789";
Puzzle inCensusLetters(Board board);

}  // namespace gridlock
