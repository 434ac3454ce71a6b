// A board as a table of cars, with the header car,orientation,col,row,length, and its answer as a table of moves.
#pragma once

#include "common/io/word_reader.h"
#include "gridlock/tools/formats/notation.h"

namespace gridlock {

// Nothing unless the text starts with such a header.
std::optional<char> carsSeparatorOf(std::string_view text);

// Without `side`, the size is the one in the file's name, such as 9x9. A car in a comment adds a note.
Puzzle readCars(const common::WordReader& words, const std::string& target, std::optional<int> side,
                std::vector<std::string>& notes);

// A table with the columns car and move becomes moves such as "B+3 X+4". Any other answer stays as it is.
std::string movesOfTable(const std::string& answer);

std::string writeCarMoves(const Puzzle& puzzle, const Solution& solution);

}  // namespace gridlock
