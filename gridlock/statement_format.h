// The statement's input and output formats.
#pragma once

#include "common/io/word_reader.h"
#include "gridlock/game/board.h"

namespace gridlock {

using common::concat;

// Whether the text begins as a test does: with a block such as "H 3 1 2", after its count or without one.
bool beginsAsStatement(std::string_view text);

// Whether it starts with a count and a block, and has no title that might be a board in another format.
bool isPlainlyTest(const common::Source& source);

// Reads to the end of the input. Takes any board that has a meaning, even if the statement rules it out.
Board readBoard(common::WordReader& words);
Board readBoard(common::Source source);

inline bool isOrientation(std::string_view word) { return word.size() == 1 && word.find_first_of("HVhv") == 0; }

// In the statement, leaving is a move even for a target that starts at the edge.
inline std::size_t statementMoveCount(const Solution& solution) { return solution.empty() ? 1 : solution.size(); }

// The last move is counted, but not printed.
std::string writeSolution(const Solution& solution);

// "row 2, column 5".
std::string describe(Cell cell);

common::Error noSolutionError(const std::string& file);

}  // namespace gridlock
