// What `show` draws, as frames. The terminal and the SVG only render them.
#pragma once

#include "common/tools/picture/show.h"
#include "gridlock/game/replay.h"
#include "gridlock/search/finding.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

struct Frame {
  std::string title;
  Board board;  // after the move; a target that is leaving sticks out by one cell
  std::optional<Move> move = {};
  std::optional<Cell> fault = {};  // where the move is stopped, and then the board is the one before it

  // The positions along the moving block's lane that its arrow passes, from tail to head. May be empty.
  std::vector<int> arrowPath() const;
};

// The place just beyond the exit.
Cell exitOf(const Board& board);

struct Picture {
  std::vector<std::string> names;  // of the blocks
  std::vector<Frame> frames;
  std::vector<std::string> caption = {};
  bool isCorrect = true;
  std::size_t secondStart = 0;  // if not 0, the frame that starts a new row with a shorter solution
};

// With no title and no caption.
inline Picture pictureOfBoard(const Puzzle& puzzle) { return {puzzle.names, {{"", puzzle.board}}}; }
Picture pictureOfSolution(const Puzzle& puzzle, const Finding& found, std::size_t cost, Metric metric);
// The answer up to its first fault.
Picture pictureOfAnswer(const Puzzle& puzzle, const Replay& replay, const std::string& verdict, bool isCorrect);
// For after an answer that is legal but too long.
void addShorter(Picture& picture, const Finding& found, Metric metric);

std::string drawInTerminal(const Picture& picture, const common::Screen& screen);
std::string drawSheet(const Picture& picture);
std::string drawAnimation(const Picture& picture);

}  // namespace gridlock
