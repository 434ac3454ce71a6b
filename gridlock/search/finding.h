// What a search of any board is asked for, and what it finds out.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>

#include "gridlock/game/board.h"

namespace gridlock {

enum class Limit { kTime, kMemory, kSystemMemory, kInterrupt };

struct Finding {
  std::optional<Solution> solution = {};  // the shortest that is known
  std::size_t atLeast = 0;                // no solution costs less
  std::optional<Limit> stoppedAt = {};

  // Then the solution is a shortest one, or there is none.
  bool isProved() const { return !stoppedAt; }
};

// A wrong cut in a search must never pass for a result.
inline void refuseIfRuledOut(std::size_t costOfSolution, std::size_t atLeast) {
  if (costOfSolution >= atLeast) return;
  throw std::logic_error("internal error: the search has ruled out a solution that exists; please report this board");
}

struct SolveOptions {
  Metric metric = Metric::kMoves;
  std::uint64_t maxBytes = std::uint64_t{2048} << 20;
  std::optional<std::chrono::duration<double>> maxTime = {};
  std::size_t threads = 1;
  bool stopsAtFirstShortage = false;  // of memory, and does not go on with smaller searches
  std::function<void(const Finding& soFar, std::uint64_t bytes)> onProgress = {};  // called often
  // Any thread of the search may call these two.
  std::function<bool()> isInterrupted = [] { return false; };
  std::function<std::chrono::steady_clock::time_point()> clock = std::chrono::steady_clock::now;
};

}  // namespace gridlock
