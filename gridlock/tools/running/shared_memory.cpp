#include "gridlock/tools/running/shared_memory.h"

#include <mutex>

#include "common/tools/os/machine.h"

namespace gridlock {
namespace {

Finding solveAndCountTime(const Board& board, SolveOptions& options, FastSearch& search, const Finding& known) {
  const auto start = std::chrono::steady_clock::now();
  Finding found = solveBoard(board, options, search, known);
  if (options.maxTime) *options.maxTime -= std::chrono::steady_clock::now() - start;
  return found;
}

bool isCutShort(const Finding& found) {
  return found.stoppedAt == Limit::kTime || found.stoppedAt == Limit::kInterrupt;
}

Finding withBestOfBoth(Finding found, const Finding& other, Metric metric) {
  const auto costOrMost = [&](const Finding& one) { return one.solution ? costOf(*one.solution, metric) : SIZE_MAX; };
  if (costOrMost(other) < costOrMost(found)) found.solution = other.solution;
  found.atLeast = std::max(found.atLeast, other.atLeast);
  refuseIfRuledOut(costOrMost(found), found.atLeast);
  if (found.atLeast == costOrMost(found)) found.stoppedAt.reset();
  return found;
}

}  // namespace

Finding SharedMemory::solve(const Board& board, SolveOptions& options, FastSearch& search, const Finding& known) {
  if (fitsFastSearch(board)) return solveBoard(board, options, search, known);
  if (options.threads == 1) return solveAndCountTime(board, options, search, known);
  SolveOptions part = options;
  part.maxBytes /= options.threads;
  part.threads = 1;
  part.stopsAtFirstShortage = true;
  std::shared_lock<std::shared_mutex> besideOthers(mutex_);
  Finding first = solveAndCountTime(board, part, search, known);
  besideOthers.unlock();
  options.maxTime = part.maxTime;
  if (first.isProved() || isCutShort(first)) return first;

  const std::lock_guard<std::shared_mutex> alone(mutex_);
  common::os::releaseFreedMemory();
  const Finding second = solveAndCountTime(board, options, search, known);
  common::os::releaseFreedMemory();
  return isCutShort(second) ? withBestOfBoth(second, first, options.metric) : second;
}

}  // namespace gridlock
