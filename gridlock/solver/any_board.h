// Solves a lot of any shape. One that fits is turned and walled into a 6x6 board, for the fast search.
#pragma once

#include "gridlock/solver/lot_search.h"
#include "gridlock/solver/search.h"

namespace gridlock {

inline bool fitsBoard(const Lot& lot) { return lot.rows <= kSide && lot.columns <= kSide; }

// For a lot that fits: the same blocks in the same order, with the exit on the right.
Board boardOf(const Lot& lot);

// The lot, with its blocks moved to where a position of that board has them.
Lot arranged(Lot lot, const Board& position);

std::optional<Solution> solveLot(const Lot& lot, const LotTask& task, Search& search);

// With the last move, unless the target is at the edge without it.
std::vector<Move> withLastMove(const Lot& lot, Solution solution);

std::size_t costOf(const std::vector<Move>& moves, Metric metric);

}  // namespace gridlock
