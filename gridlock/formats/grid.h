// One board of any size, drawn as rows. A line with its rows and columns, and one with its number of other blocks, may
// stand above it. Then P is the target, and a K just outside the grid marks the exit.
#pragma once

#include "common/io/words.h"
#include "gridlock/formats/notation.h"

namespace gridlock {

// Empty unless the line has only numbers.
std::vector<int> numbersOn(std::string_view line);

Puzzle readGrid(const common::WordReader& words, const std::string& target);

}  // namespace gridlock
