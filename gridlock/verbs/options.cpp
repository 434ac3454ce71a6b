#include "gridlock/verbs/options.h"

#include "common/toolkit/cli/progress.h"
#include "gridlock/formats/statement.h"

namespace gridlock {

using common::concat;

std::vector<std::string> withBoardOptions(std::vector<std::string> options) {
  options.insert(options.end(), {"--target NAME", "--steps", "--memory-limit MB"});
  return options;
}

BoardOptions::BoardOptions(const common::Arguments& arguments) : target(arguments.value("--target").value_or("")) {
  if (const auto size = arguments.number("--size", kMinSide, kMaxSide)) side = static_cast<int>(*size);
  if (const auto megabytes = arguments.number("--memory-limit", 1, 1 << 20)) solving.maxBytes = *megabytes << 20;
  if (arguments.has("--steps")) solving.metric = Metric::kCells;
}

Input BoardOptions::read(common::Source source) const {
  Input input = readAnyFormat(std::move(source), target, side);
  if (side && input.format != Format::kCars) throw common::UsageError("--size is only for a table of cars");
  if (input.format == Format::kStatement && (!target.empty() || solving.metric != Metric::kMoves)) {
    throw common::UsageError("--target and --steps are not for the statement's format");
  }
  return input;
}

std::optional<Solution> solveWithin(SolveOptions solving, const Board& board, FastSearch& search,
                                    const std::string& place, bool showsProgress) {
  const auto describeRuledOut = [&](int cost) {
    return concat("there is no solution of ", describeCost(static_cast<std::size_t>(cost), solving.metric),
                  " or fewer");
  };
  std::optional<common::Progress> progress;
  if (showsProgress) {
    solving.onProgress = [&](int ruledOut, std::uint64_t bytes) {
      if (!progress) progress.emplace();
      if (progress->isDue()) progress->show(concat(describeRuledOut(ruledOut), "; ", bytes >> 20, " MB in use"));
    };
  }
  try {
    return solveBoard(board, solving, search);
  } catch (const SearchTooLarge& stop) {
    throw common::Error(concat(place, ": stopped at the limit of ", solving.maxBytes >> 20,
                               " MB: ", describeRuledOut(stop.ruledOut), "; --memory-limit MB allows more"));
  }
}

}  // namespace gridlock
