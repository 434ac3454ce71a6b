// The boards in a line or in a field.
#pragma once

#include "gridlock/tools/formats/target.h"

namespace gridlock {

// Takes the first word, which ends at a space, a quote or punctuation. Empty if there is none.
std::string_view takeToken(std::string_view& text);
inline bool hasToken(std::string_view text) { return !takeToken(text).empty(); }

// The usual board, which is worth a quick test.
bool isPlainSixBySix(std::string_view word);

// The side of a square with that many cells, or 0.
std::size_t sideOf(std::size_t cells);

// Whether every character of a square is empty, a wall or a part of a block, and there is a block.
bool isValidBoard(std::string_view cells);

// Whether most characters are empty, a wall, or beside an equal one, as they are even on a damaged board.
bool isMadeOfCells(std::string_view cells, std::size_t width);

// Whether what may be a row is rather a title. In "Expert", two letters have no equal neighbour. In "------", the mark
// is not used in the rows beside it.
bool isTitleRow(std::string_view row, std::string_view rowAbove, std::string_view rowBelow);

// One word of cells, or rows one after another. It may be damaged, and must then get an error.
struct FoundBoard {
  std::string cells;
  std::size_t width = 0;  // of its rows, or 0 if it is one word
  std::string_view before = {};
  std::string_view after = {};
};

// A board that stands there twice is found once.
std::vector<FoundBoard> findBoards(std::string_view text);
// Whether the text is one board, and has no other word.
bool isWholeBoard(std::string_view text);

// These throw an Error with the cause alone: the caller knows the place.

// For a board that is a square of an allowed size.
Puzzle parseSquare(std::string_view cells, std::size_t width, const TargetClues& clues);
void requireAllowedSize(std::size_t rows, std::size_t columns);
// For the boards of a plain line, of which there must be one. Returns TargetClues::lastMoved.
std::optional<std::string> checkPlainLine(const std::vector<FoundBoard>& boards);

// A line that starts with # is a comment, unless the # is a wall of a board.
bool isComment(std::string_view line);

inline bool startsWithBoardLine(std::string_view text) {
  return !isComment(common::firstLineOf(text)) && !findBoards(common::firstLineOf(text)).empty();
}

}  // namespace gridlock
