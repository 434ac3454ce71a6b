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

// "07", or "--" for nothing.
std::string writeCount(std::optional<std::size_t> count);
// " B+3 A+4".
std::string writeMoves(const Puzzle& puzzle, const Solution& solution);
// "02 BOARD B+3 A+4" and a line end.
std::string writeResult(const Puzzle& puzzle, const std::optional<Solution>& solution, Metric metric = Metric::kMoves);
// The same as the keys board, best and moves of an object.
std::string writeJsonKeys(const Puzzle& puzzle, const std::optional<Solution>& solution, Metric metric);
// "02 BOARD 14" and a line end: the moves, and the reachable states.
std::string writeCounted(std::optional<std::size_t> moves, const std::string& cells, std::size_t reachable);

// The blocks of `board` in the puzzle's own letters, and with its marks for walls and empty cells.
std::string writeCells(const Board& board, const Puzzle& puzzle);

// The target is A, then come the horizontal blocks in reading order, then the vertical ones by column.
constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuvwyz123456789";
Puzzle inCensusLetters(Board board);

}  // namespace gridlock
