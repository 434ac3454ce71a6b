// What `show` makes of a board, and of an answer to it.
#pragma once

#include "gridlock/tools/formats/input.h"
#include "gridlock/tools/picture/picture.h"

namespace gridlock {

// Solves the board, given what is known already.
using Solver = std::function<Finding(const Finding& known)>;

// The best solution, or else the answer up to its first fault. A fault on a large board is drawn with no search.
Picture pictureOf(const Input& input, const std::optional<std::string>& answer, const Solver& solve,
                  Metric metric = Metric::kMoves);

}  // namespace gridlock
