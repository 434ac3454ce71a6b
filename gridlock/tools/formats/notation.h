// The notation of puzzle databases: a board row by row, with a character for each cell.
#pragma once

#include "common/text.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

constexpr bool isEmptyMark(char c) { return c == '.' || c == '_' || c == '-'; }
constexpr bool isCell(char c) { return isEmptyMark(c) || c == '#' || common::isLetterOrDigit(c); }

// Finds the blocks, in reading order, and the walls. `target` is the target's name, if it is known. An Error has the
// cause alone: the caller knows the place.
Puzzle parseCells(std::string_view cells, int columns, const std::string& target);

// Nothing unless the mark fills 2 or more neighbouring cells of one row or column, and no others.
std::optional<Block> blockShapedBy(char mark, std::string_view cells, int columns);

// Whether a block has a small letter other than o and x, which also stand for empty cells and walls.
bool hasSmallNames(std::string_view cells);

// The blocks of `board` in the puzzle's own letters, and with its marks for walls and empty cells.
std::string writeCells(const Board& board, const Puzzle& puzzle);
// Its two steps, for many positions of one puzzle.
std::string writeEmptyBoard(const Board& board, const Puzzle& puzzle);
void addBlocks(std::string& cells, const Board& board, const Puzzle& puzzle);

// The target is A, then come the horizontal blocks in reading order, then the vertical ones by column.
constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuvwyz123456789";
Puzzle inCensusLetters(Board board);

}  // namespace gridlock
