// The statement's input and output formats.
#pragma once

#include <string>

#include "common/io/words.h"
#include "gridlock/solver/board.h"

namespace gridlock {

// Reads to the end of the input. Takes any board that has a meaning, even if the statement rules it out.
Board readBoard(common::Words& words);
Board readBoard(common::Source source);

std::string writeBoard(const Board& board);
std::string writeSolution(const Solution& solution);

// "row 2, column 5".
std::string describe(Spot spot);

// "left", "right", "up" or "down".
const char* directionOf(const std::vector<Block>& blocks, Move move);

common::Error noSolutionError(const std::string& file);

}  // namespace gridlock
