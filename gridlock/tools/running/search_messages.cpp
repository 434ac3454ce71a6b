#include "gridlock/tools/running/search_messages.h"

#include <utility>

#include "common/tools/cli/progress.h"
#include "gridlock/tools/formats/results.h"

namespace gridlock {
namespace {

std::string describeRuledOut(const Finding& found, Metric metric) {
  return concat("there is no solution of ", describeCost(found.atLeast - 1, metric), " or fewer");
}

// It must fit on one line of a terminal.
std::string describeProgress(const Finding& found, std::uint64_t bytes, const SolveOptions& options) {
  const std::string best =
      found.solution ? concat("best found ", costOf(*found.solution, options.metric)) : "none found";
  return concat("at least ", describeCost(found.atLeast, options.metric), ", ", best, "; ", bytes >> 20, " MB",
                options.maxTime ? "" : "; --time-limit S stops early");
}

std::string describeStop(const Finding& found, const SolveOptions& options, const std::string& known) {
  if (found.stoppedAt == Limit::kInterrupt) return "interrupted: " + known;
  if (found.stoppedAt == Limit::kTime)
    return concat("stopped at the time limit: ", known, "; --time-limit SECONDS allows more");
  if (found.stoppedAt == Limit::kSystemMemory) return "stopped, as the system has no more memory: " + known;
  return concat("stopped at the limit of ", options.maxBytes >> 20, " MB: ", known, "; --memory-limit MB allows more");
}

}  // namespace

Finding solveUntilInterrupted(const Puzzle& puzzle, const std::string& place, SolveOptions& options,
                              const std::function<Finding()>& solve) {
  const common::os::InterruptDelay delay;
  const auto before = std::exchange(options.isInterrupted, common::os::wasInterrupted);
  Finding found = solve();
  options.isInterrupted = before;
  if (!common::os::wasInterrupted() || !found.solution) return found;
  found.stoppedAt = Limit::kInterrupt;
  common::os::report(concat(place, ": ", whyNotPrintable(puzzle, found, options)));
  return found;
}

Finding solveWithProgress(const Puzzle& puzzle, const std::string& place, SolveOptions options, const Finding& known) {
  FastSearch search;
  if (fitsFastSearch(puzzle.board)) return solveBoard(puzzle.board, options, search, known);
  return solveUntilInterrupted(puzzle, place, options, [&] {
    common::Progress progress;
    options.onProgress = [&](const Finding& soFar, std::uint64_t bytes) {
      if (progress.isDue()) progress.show(describeProgress(soFar, bytes, options));
    };
    return solveBoard(puzzle.board, options, search, known);
  });
}

bool isPrintable(const Finding& found, const SolveOptions& options) {
  return found.isProved() || (found.solution && options.maxTime);
}

std::string whyNotPrintable(const Puzzle& puzzle, const Finding& found, const SolveOptions& options) {
  const std::string ruledOut = describeRuledOut(found, options.metric);
  if (!found.solution) return describeStop(found, options, ruledOut + ", and no longer one was found");
  const std::string known = concat(ruledOut, ", and the best found has ", costOf(*found.solution, options.metric));
  return concat(describeStop(found, options, known), "; the best found is:", writeMoves(puzzle, *found.solution));
}

std::string noteIfUnproved(const Finding& found, Metric metric, const std::string& place) {
  if (found.isProved()) return "";
  if (!found.solution) return concat(place, ": note: the best count is not known: ", describeRuledOut(found, metric));
  return concat(place, ": note: ", describeUnproved(costOf(*found.solution, metric), found.atLeast, metric));
}

}  // namespace gridlock
