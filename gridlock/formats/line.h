// What one line of text is: a board among other words, a row of a grid, or neither.
#pragma once

#include <string>
#include <string_view>

namespace gridlock {

// A word of so many cells is meant for a board, even if it is damaged. A shorter one may be a part of a title.
constexpr std::size_t kLongWord = 25;

// Takes the first word, which ends at a space, a quote or the punctuation of CSV and JSON. Empty if there is none.
std::string_view takeField(std::string_view& text);

// The side of a square board with that many cells, or 0.
int sideOf(std::size_t cells);

struct FoundBoard {
  std::string_view word;  // the first that is most like a board; empty if none is made of cells
  std::string_view rest;  // of the line
  int count = 0;          // of such words
};
FoundBoard findBoard(std::string_view line);

// The cells, if the line is one word of them, or has a space after each. Else empty.
std::string rowOf(std::string_view line);

// Whether the line is a board with its cells apart, or a row of a small grid.
bool hasLooseCells(std::string_view line);

// In a line of CSV or JSON, the fields from the first with a move such as B+3 to the last. Empty if there is none.
std::string_view fieldsWithMoves(std::string_view line);

// A line that starts with # is a comment, unless the # is a wall in a whole board.
bool isComment(std::string_view line);

// Whether a row is rather a word, such as "Expert": it has no dot, and two letters that no neighbour continues.
bool isWord(std::string_view row, std::string_view rowBelow);

}  // namespace gridlock
