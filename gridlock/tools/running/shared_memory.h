// How the threads of `batch` keep to one limit on memory, and still print what a single thread would.
//
// A large board first gets one thread's part of the memory. If that is not enough, it waits for the other large boards
// to end, and begins anew with all of the memory and all of the threads. A limit changes nothing in a search until it
// is reached, so the result is the same either way.
#pragma once

#include <shared_mutex>

#include "gridlock/search/solve.h"

namespace gridlock {

class SharedMemory {
 public:
  // The time that it has searched is taken off `options.maxTime`. The time that it has waited is not.
  Finding solve(const Board& board, SolveOptions& options, FastSearch& search, const Finding& known = {});

 private:
  std::shared_mutex mutex_;
};

}  // namespace gridlock
