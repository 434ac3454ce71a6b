// Looks for a board on which a cut of the large search is wrong. Both ways of looking throw a Fault if they find one.
#pragma once

#include "tests/hunt/questions.h"

namespace hunt {

// Changes one random board step by step, toward long chains that are nearly as long as the solution.
void climb(std::uint64_t seed, Tally& tally);

// Every position of 3 rows and that many columns with no wall, and each of its blocks as the target.
// The exit is on the right or at the bottom, since the mirror image of each position is among them.
void tryEveryNarrowBoard(int columns, std::size_t part, std::size_t parts, Tally& tally);

}  // namespace hunt
