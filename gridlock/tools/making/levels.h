// Levels for a game, found by hill climbing. Each climb has a seed of its own, so threads change nothing.
#pragma once

#include <map>

#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

struct Level {
  Puzzle puzzle;
  Solution solution;    // as `show` draws it
  std::string cluster;  // its hardest position, in the census's letters
  std::size_t states;
};

using LevelCounts = std::map<int, std::size_t>;  // by moves

// The levels that one climb passes: at most one for each number of moves that is wanted.
std::vector<Level> climbForLevels(std::uint64_t seed, int wallCount, LevelCounts wanted);

}  // namespace gridlock
