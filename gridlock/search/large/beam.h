// Finds some solution of a large board: breadth-first, but each layer keeps only the states with the cheapest chains.
#pragma once

#include "gridlock/search/large/explorer.h"

namespace gridlock {

struct BeamOptions {
  std::size_t width;  // the states that a layer keeps
  int maxCost;
  int patience;  // it gives up after this many layers that come no nearer
  std::uint64_t maxBytes;
};

struct BeamResult {
  std::optional<Solution> solution = {};
  std::uint64_t work = 0;
  bool isOutOfMemory = false;
};

// The target must not start at the exit. Both throw TimeIsUp.
BeamResult searchWithBeam(const Board& board, const BeamOptions& options, const Job& job);
// Looks for a cheaper solution that moves no other blocks than this one does.
BeamResult shortenWithBeam(const Board& board, const Solution& solution, BeamOptions options, const Job& job);

}  // namespace gridlock
