#include "gridlock/tools/running/search_messages.h"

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

}  // namespace

Finding solveWithProgress(const Board& board, SolveOptions options, FastSearch& search, const Finding& known) {
  std::optional<common::Progress> progress;
  options.onProgress = [&](const Finding& soFar, std::uint64_t bytes) {
    if (!progress) progress.emplace();
    if (progress->isDue()) progress->show(describeProgress(soFar, bytes, options));
  };
  return solveBoard(board, options, search, known);
}

std::string describeLimit(const Finding& found, const SolveOptions& options) {
  const std::string best = found.solution ? concat("the best found has ", costOf(*found.solution, options.metric))
                                          : "no longer one was found";
  const std::string known = concat(describeRuledOut(found, options.metric), ", and ", best);
  if (found.stoppedAt == Limit::kTime)
    return concat("stopped at the time limit: ", known, "; --time-limit SECONDS allows more");
  if (found.stoppedAt == Limit::kSystemMemory) return "stopped, as the system has no more memory: " + known;
  return concat("stopped at the limit of ", options.maxBytes >> 20, " MB: ", known, "; --memory-limit MB allows more");
}

bool isPrintable(const Finding& found, const SolveOptions& options) {
  return found.isProved() || (found.solution && options.maxTime);
}

std::string whyNotPrintable(const Finding& found, const SolveOptions& options) {
  return describeLimit(found, options) + (found.solution ? ", and --time-limit SECONDS prints the best found" : "");
}

std::string noteIfUnproved(const Finding& found, Metric metric, const std::string& place) {
  if (found.isProved()) return "";
  if (!found.solution) return concat(place, ": note: the best count is not known: ", describeRuledOut(found, metric));
  return concat(place, ": note: ", describeUnproved(costOf(*found.solution, metric), found.atLeast, metric));
}

}  // namespace gridlock
