// The statement's input and output formats.
#pragma once

#include "common/io/words.h"
#include "gridlock/formats/puzzle.h"

namespace gridlock {

// Whether the text begins as a test does: with a block such as "H 3 1 2", after its count or without one.
bool beginsAsStatement(std::string_view text);

// Reads to the end of the input. Takes any board that has a meaning, even if the statement rules it out.
Board readBoard(common::WordReader& words);
Board readBoard(common::Source source);

inline bool isOrientation(std::string_view word) { return word.size() == 1 && word.find_first_of("HVhv") == 0; }

// The statement names the blocks 1, 2, 3 and so on.
Puzzle numbered(Board board);

// In the statement, leaving is a move even for a target that starts at the edge.
inline std::size_t statementMoveCount(const Solution& solution) { return solution.empty() ? 1 : solution.size(); }

std::string writeBoard(const Board& board);
// The last move is counted, but not printed.
std::string writeSolution(const Solution& solution);

// "row 2, column 5".
std::string describe(Cell cell);

// "3 moves" or "7 cells".
inline std::string describeCost(std::size_t cost, Metric metric) {
  return common::pluralized(cost, metric == Metric::kMoves ? "move" : "cell");
}

// "left", "right", "up" or "down".
const char* directionOf(const std::vector<Block>& blocks, Move move);

common::Error noSolutionError(const std::string& file);

}  // namespace gridlock
