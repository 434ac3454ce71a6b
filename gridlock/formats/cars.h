// A board as a table of cars, with the header car,orientation,col,row,length, and its answer as a table of moves.
#pragma once

#include "common/io/words.h"
#include "gridlock/formats/notation.h"

namespace gridlock {

// Nothing unless the line is such a header.
std::optional<char> carsSeparatorOf(std::string_view line);

// Without `side`, the size is the one in the file's name, such as 9x9, or else the least that holds the cars.
Puzzle readCars(const common::WordReader& words, const std::string& target, std::optional<int> side);

std::string writeCarMoves(const Puzzle& puzzle, const Solution& solution);

}  // namespace gridlock
