#include "gridlock/verbs/options.h"

#include <utility>

#include "common/toolkit/cli/progress.h"

namespace gridlock {

using common::concat;

std::vector<std::string> withSolverOptions(std::vector<std::string> options) {
  options.insert(options.end(), {"--target NAME", "--steps", "--memory-limit MB"});
  return options;
}

SolverOptions::SolverOptions(const common::Arguments& arguments) : target(arguments.value("--target").value_or("")) {
  if (const auto size = arguments.number("--size", kLeastSide, kMostSide)) side = static_cast<int>(*size);
  if (const auto megabytes = arguments.number("--memory-limit", 1, 1 << 20)) task.mostBytes = *megabytes << 20;
  if (arguments.has("--steps")) task.metric = Metric::kCells;
}

Input SolverOptions::read(common::Source source) const {
  Input input = readAnyFormat(std::move(source), target, side);
  if (side && input.format != Format::kCars) throw common::UsageError("--size is only for a table of cars");
  if (input.format == Format::kStatement && (!target.empty() || task.metric != Metric::kMoves)) {
    throw common::UsageError("--target and --steps are not for the statement's format");
  }
  return input;
}

std::optional<Solution> solveWithin(LotTask task, const Lot& lot, Search& search, const std::string& place,
                                    bool showsProgress) {
  const auto describeRuledOut = [&](int cost) {
    return concat("there is no solution of ", common::counted(cost, task.metric == Metric::kMoves ? "move" : "cell"),
                  " or fewer");
  };
  std::optional<common::Progress> progress;
  if (showsProgress) {
    task.onProgress = [&](int ruledOut, std::uint64_t bytes) {
      if (!progress) progress.emplace();
      if (progress->isDue()) progress->show(concat(describeRuledOut(ruledOut), "; ", bytes >> 20, " MB in use"));
    };
  }
  try {
    return solveLot(lot, task, search);
  } catch (const SearchTooLarge& stop) {
    throw common::Error(concat(place, ": stopped at the limit of ", task.mostBytes >> 20,
                               " MB: ", describeRuledOut(stop.ruledOut), "; --memory-limit MB allows more"));
  }
}

}  // namespace gridlock
