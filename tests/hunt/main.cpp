// The longer hunt. It ends with status 1 at the first fault.
#include <cstdio>

#include "common/threads.h"
#include "common/tools/cli/arguments.h"
#include "common/tools/os/machine.h"
#include "tests/hunt/hunt.h"

namespace hunt {
namespace {

void runParts(const std::string& title, std::uint64_t parts, const std::function<void(std::size_t, Tally&)>& run) {
  std::vector<Tally> tallies(parts);
  std::atomic<bool> hasFailed{false};
  common::forEachIndex(parts, common::os::usableCores(), [&](std::size_t part) {
    try {
      if (!hasFailed) run(part, tallies[part]);
    } catch (const Fault&) {
      hasFailed = true;
      throw;
    }
  });
  Tally sum;
  for (const Tally& tally : tallies) {
    sum.positions += tally.positions;
    sum.swept += tally.swept;
    sum.unsolvable += tally.unsolvable;
  }
  const std::string line = common::concat(title, ": no fault in ", sum.positions, " positions; ", sum.swept,
                                          " were swept, and ", sum.unsolvable, " have no solution");
  std::puts(line.c_str());
  std::fflush(stdout);
}

void run(const common::Arguments& arguments) {
  constexpr std::size_t kParts = 16;
  const std::uint64_t seed = arguments.number("--seed", 0, UINT32_MAX).value_or(1000);
  const std::uint64_t climbs = arguments.number("--climbs", 0, 10000000).value_or(25000);
  const auto maxColumns = static_cast<int>(arguments.number("--columns", 0, 10).value_or(8));
  runParts(common::concat(climbs, " climbs"), climbs, [&](std::size_t i, Tally& tally) { climb(seed + i, tally); });
  for (int columns = gridlock::kMinSide; columns <= maxColumns; ++columns) {
    runParts(common::concat("3 rows of ", columns), kParts,
             [&](std::size_t part, Tally& tally) { tryEveryNarrowBoard(columns, part, kParts, tally); });
  }
}

}  // namespace
}  // namespace hunt

int main(int argc, char** argv) try {
  hunt::run({common::os::argumentsOf(argc, argv), {"--climbs N", "--seed N", "--columns N"}, 0});
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
