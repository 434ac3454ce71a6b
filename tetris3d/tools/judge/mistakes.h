// Finds where a wrong answer first goes wrong, and whether a common mistake explains all of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tetris3d/game/game.h"

namespace tetris3d {

struct Diagnosis {
  std::size_t piece = 0;    // the first that is wrong
  std::vector<Point> seen;  // where the mistake puts it; or else its cubes that are there, and the first extra cube
  std::string mistake;      // empty if none fits
};

// Nothing if every piece is there, or if the game is beyond the statement's size.
std::optional<Diagnosis> diagnose(const Game& game, std::string_view answer);

// The answer from its second line on, if the first has only the count of the cubes that follow. Else all of it.
std::string_view withoutCount(std::string_view answer);

}  // namespace tetris3d
