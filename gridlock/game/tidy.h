// Ways to write a solution so that it is easier to follow. Neither raises its cost, in moves or in cells.
// A shortest solution keeps its cost, and a longer one may get cheaper.
#pragma once

#include "gridlock/game/board.h"

namespace gridlock {

// With moves of one block made one, wherever the moves between them do not touch their path.
Solution joined(const Board& board, const Solution& solution);

// The search slides a block as far as does no harm. A reader wants to see why it moves, so this takes back each cell
// that the later moves do not need, or leaves it to the block's next move.
Solution trimmed(const Board& board, Solution solution);

}  // namespace gridlock
