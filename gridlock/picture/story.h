// What `show` draws, as frames. The terminal and the SVG only render them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/toolkit/picture/show.h"
#include "gridlock/formats/input.h"

namespace gridlock {

struct Frame {
  std::string title;
  Lot lot;  // after the move; a target that is leaving sticks out by one cell
  std::optional<Move> move;
  std::optional<Spot> fault;  // where the move is stopped, and then the lot is the one before it

  // The positions along the moving block's lane that its arrow passes, from tail to head. May be empty.
  std::vector<int> arrowPath() const;
};

// The place just beyond the exit.
Spot exitOf(const Lot& lot);

struct Story {
  std::vector<std::string> names;  // of the blocks
  std::vector<Frame> frames;
  std::size_t secondStart = 0;  // if not 0, the frame that starts a new row with a shorter solution
  std::vector<std::string> caption;
  bool endsWell = true;
};

// The shortest solution, or else the answer up to its first fault.
Story storyOf(const Input& input, const std::optional<Solution>& solution, const std::optional<std::string>& answer,
              Metric metric = Metric::kMoves);

std::string drawInTerminal(const Story& story, const common::Screen& screen);
std::string drawSheet(const Story& story);
std::string drawAnimation(const Story& story);

}  // namespace gridlock
