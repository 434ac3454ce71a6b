#include "gridlock/judge/levels.h"

#include <atomic>

#include "common/toolkit/cli/table.h"
#include "common/toolkit/judge/random.h"
#include "gridlock/formats/notation.h"
#include "gridlock/formats/results.h"
#include "gridlock/verbs/chunks.h"
#include "gridlock/verbs/options.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

using common::concat;

constexpr std::string_view kLevelsHelp = R"(usage: gridlock levels --seed S --count N --moves A-B [OPTIONS] [-o OUT]

Prints N levels as batch does, from easy to hard, spread evenly over A to B
moves. No level can be reached from another, and each needs all of its blocks.
The same arguments always give the same levels. It gives up when some 15 seconds
of processor time bring no new level.

  --walls W     exactly 0, 1 or 2 walls, of which at least one matters
  --json        print an object on a line for each level
  --threads N   1 to 256; by default, one for each core

Exit status: 0 all were found, 1 only those printed, 2 bad usage.

example: gridlock levels --seed 1 --count 100 --moves 5-20 -o levels.txt
)";

LevelCounts wantedLevels(const common::Arguments& arguments) {
  constexpr std::uint64_t kMostMovesKnown = 60;  // of any known board with up to two walls
  const std::size_t count = static_cast<std::size_t>(*arguments.number("--count", 1, 100000));
  const std::string text = *arguments.value("--moves");
  const common::Row range = common::splitFields(text, '-');
  const std::optional<std::uint64_t> first = common::parseNumber(range.front(), 1, kMostMovesKnown);
  const std::optional<std::uint64_t> last = common::parseNumber(range.back(), first.value_or(1), kMostMovesKnown);
  if (range.size() > 2 || !first || !last)
    throw common::UsageError(
        concat("--moves takes a range within 1 to ", kMostMovesKnown, ", such as 5-30, not ", common::inQuotes(text)));
  const std::uint64_t span = *last - *first;
  LevelCounts wanted;
  for (std::size_t i = 0; i < count; ++i)  // a few levels still reach both ends
    ++wanted[static_cast<int>(*first + (count > span || count == 1 ? i * (span + 1) / count : i * span / (count - 1)))];
  return wanted;
}

int runLevels(const common::CommandLine& words) {
  constexpr std::size_t kClimbsInRound = 16;
  constexpr int kMaxIdleRounds = 50;
  const common::Arguments arguments(
      words, {"--seed S", "--count N", "--moves A-B", "--walls W", "--json", "--threads N", "-o OUT"}, 0);
  if (!arguments.has("--seed") || !arguments.has("--count") || !arguments.has("--moves"))
    throw common::UsageError("give --seed, --count and --moves");
  common::Random random(*arguments.number("--seed", 0, UINT64_MAX));
  const auto walls = static_cast<int>(arguments.number("--walls", 0, 2).value_or(0));
  const std::size_t threads = std::min(threadsOf(arguments), kClimbsInRound);
  LevelCounts wanted = wantedLevels(arguments);
  ChunkWriter writer(arguments.value("-o").value_or("-"), 1,
                     [](std::uint64_t found) { return common::pluralized(found, "level") + " so far"; });
  std::multimap<std::size_t, Level> found;  // by moves
  std::set<std::string> clusters;
  std::size_t round = 0;
  for (int idle = 0; !wanted.empty() && idle < kMaxIdleRounds;) {
    std::array<std::vector<Level>, kClimbsInRound> climbs;
    const std::uint64_t seed = random.next();
    std::atomic<std::size_t> next{0};
    writer.runThreads(threads, [&] {
      for (std::size_t i = 0; (i = next++) < kClimbsInRound;) climbs[i] = climbForLevels(seed + i, walls, wanted);
    });
    const std::size_t before = found.size();
    for (const std::vector<Level>& climb : climbs) {
      for (const Level& level : climb) {
        const auto place = wanted.find(static_cast<int>(level.solution.size()));
        if (place == wanted.end() || !clusters.insert(level.cluster).second) continue;
        if (--place->second == 0) wanted.erase(place);
        found.emplace(level.solution.size(), level);
      }
    }
    idle = found.size() > before ? 0 : idle + 1;
    writer.handIn({round++, "", {}, common::kSuccess, found.size() - before});
  }
  Chunk chunk{round};
  std::size_t line = 0;
  for (const auto& [moves, level] : found) {
    chunk.output += !arguments.has("--json")
                        ? writeResult(level.puzzle, {level.solution})
                        : concat(R"({"line": )", ++line, ", ", writeJsonKeys(level.puzzle, {level.solution}),
                                 R"(, "states": )", level.states, R"(, "cluster": ")", level.cluster, "\"}\n");
  }
  std::vector<std::string> missing;
  for (const auto& [moves, count] : wanted) missing.push_back(concat(count, " of ", common::pluralized(moves, "move")));
  if (!missing.empty()) {
    chunk.messages = {concat("gridlock levels: found ", common::pluralized(found.size(), "level"), ", and gave up on ",
                             common::joinedWithAnd(missing))};
    chunk.status = common::kNegativeResult;
  }
  writer.handIn(chunk);
  return writer.finish();
}

}  // namespace

common::Verb levelsVerb() { return {"levels", "make graded levels for a game", kLevelsHelp, runLevels}; }

}  // namespace gridlock
