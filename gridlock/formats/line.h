// What a line or a field holds: a board, or a row of a grid.
#pragma once

#include "common/text.h"

namespace gridlock {

// Takes the first word, which ends at a space, a quote or punctuation. Empty if there is none.
std::string_view takeToken(std::string_view& text);
inline bool hasToken(std::string_view text) { return !takeToken(text).empty(); }

// The side of a square board with that many cells, or 0.
int sideOf(std::size_t cells);

// Whether every character of a square is empty, a wall or a part of a block, and there is a block.
bool isValidBoard(std::string_view cells);

// The word of 36 cells, or else the longest word that is made of cells, or a square of rows one after another.
struct FoundBoard {
  static constexpr std::size_t kLongSize = 25;
  static constexpr std::size_t kBestScore = SIZE_MAX;

  std::string cells;  // empty if there is none; it may be damaged
  std::string_view before = {};
  std::string_view after = {};
  std::size_t score = 0;  // higher for a text that is more surely a board
  bool hasRival = false;  // another board has the same score

  // A shorter word of cells may be a part of a title.
  bool hasBoardLength() const { return cells.size() >= kLongSize; }
  // Then it must get a result or an error.
  bool countsAsBoard() const { return hasBoardLength() || isValidBoard(cells); }
};
FoundBoard findBoard(std::string_view text);

// The characters of a line that is one word, or has a separator after each, and is not longer than a row. Else empty.
std::string charactersOf(std::string_view line);
// The same, if they are all cells.
std::string rowOf(std::string_view line);
// Why a line that may be meant for a row of that width is none.
std::string whyNotRow(std::string_view line, std::size_t width);

// A line that starts with # is a comment, unless the # is a wall in a valid board.
bool isComment(std::string_view line);

// Whether a row is rather a word, such as "Expert": two of its letters are continued by no neighbour.
bool isTitleRow(std::string_view row, std::string_view rowBelow);

}  // namespace gridlock
