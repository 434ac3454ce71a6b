#include "common/threads.h"
#include "common/tools/csv.h"
#include "common/tools/judge/random.h"
#include "gridlock/tools/formats/list/puzzle_list.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/making/level_set.h"
#include "gridlock/tools/running/chunks.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kLevelsHelp = R"(usage: gridlock levels --seed S --count N --moves A-B [OPTIONS] [-o OUT]

Prints N levels as batch does, from easy to hard, spread evenly over A to B
moves. No level can be reached from another, and each needs all of its blocks.
The same arguments always give the same levels. It gives up when some 15 seconds
of processor time bring no new level.

  --distinct N     of any two levels, each has N blocks that the other lacks
  --exclude FILE   differ from the boards of that list too, as --distinct says
  --walls W        0, 1 or 2 walls, of which at least one matters; 0-2 mixes
  --json           print an object on a line for each level
  --threads N      1 to 256; by default, one for each core

Exit status: 0 all were found, 1 only those printed, 2 bad usage or input.

example: gridlock levels --seed 1 --count 100 --moves 5-20 --distinct 4
)";

struct NumberRange {
  std::size_t first;
  std::size_t last;

  std::size_t size() const { return last - first + 1; }
};

// "5-30", or one number.
NumberRange rangeOf(const common::Arguments& arguments, const char* option, NumberRange allowed, const char* example) {
  const std::string text = arguments.value(option).value_or("0");
  const common::Row ends = common::splitFields(text, '-');
  const std::optional<std::uint64_t> first = common::parseNumber(ends.front(), allowed.first, allowed.last);
  const std::optional<std::uint64_t> last = common::parseNumber(ends.back(), first.value_or(0), allowed.last);
  if (ends.size() > 2 || !first || !last) {
    throw common::UsageError(concat(option, " takes a range within ", allowed.first, " to ", allowed.last, ", such as ",
                                    example, ", not ", common::inQuotes(text)));
  }
  return {static_cast<std::size_t>(*first), static_cast<std::size_t>(*last)};
}

LevelCounts wantedLevels(const common::Arguments& arguments) {
  constexpr std::size_t kMostMovesKnown = 60;  // of any known board with up to two walls
  const auto count = static_cast<std::size_t>(*arguments.number("--count", 1, 100000));
  const NumberRange moves = rangeOf(arguments, "--moves", {1, kMostMovesKnown}, "5-30");
  const bool areFew = count > 1 && count < moves.size();  // they still reach both ends
  LevelCounts wanted;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t offset = areFew ? i * (moves.size() - 1) / (count - 1) : i * moves.size() / count;
    ++wanted[static_cast<int>(moves.first + offset)];
  }
  return wanted;
}

void excludeList(common::os::File file, LevelSet& set) {
  PuzzleList list(streamOfFile(file), file.name());
  std::size_t boards = 0;
  while (const std::optional<Entry> entry = list.next()) try {
      const Board board = entry->puzzle().board;
      if (board.rows != kSide) throw common::Error("--exclude takes boards of 6x6, as levels are");
      set.exclude(board);
      ++boards;
    } catch (const common::Error& error) {
      throw common::Error(concat(file.name(), ':', entry->line, ": ", error.what()));
    }
  for (const std::string& note : list.notes()) common::os::report(note);
  if (boards == 0 && list.hasTitles()) throw common::Error(file.name() + ": found no board to exclude");
}

// Returns the number of chunks that it has handed in, which only show the progress.
std::size_t fillSet(LevelSet& set, common::Random random, NumberRange walls, std::size_t threads, ChunkWriter& writer) {
  constexpr std::size_t kClimbsInRound = 16;
  constexpr int kMaxIdleRounds = 50;
  std::size_t round = 0;
  for (int idle = 0; !set.wanted().empty() && idle < kMaxIdleRounds; ++round) {
    std::array<std::vector<Level>, kClimbsInRound> climbs;
    const std::uint64_t seed = random.next();
    common::forEachIndex(kClimbsInRound, threads, [&](std::size_t i) {
      const std::size_t wallCount = walls.first + (round + i) % walls.size();
      climbs[i] = climbForLevels(seed + i, static_cast<int>(wallCount), set.wanted());
    });
    const std::size_t before = set.levels().size();
    for (const std::vector<Level>& climb : climbs) {
      for (const Level& level : climb) set.offer(level);
    }
    const std::size_t added = set.levels().size() - before;
    idle = added > 0 ? 0 : idle + 1;
    writer.handIn({round, "", {}, common::kSuccess, added});
  }
  return round;
}

std::string writeLevels(const LevelSet& set, bool isJson) {
  std::string text;
  std::size_t line = 0;
  for (const auto& [moves, level] : set.levels()) {
    ++line;
    if (isJson) {
      text += concat(R"({"line": )", line, ", ", writeJsonKeys(level.puzzle, {level.solution}), R"(, "states": )",
                     level.states, R"(, "cluster": ")", level.cluster, "\"}\n");
    } else {
      text += writeResult(level.puzzle, {level.solution});
    }
  }
  return text;
}

std::string describeMissing(const LevelSet& set) {
  std::vector<std::string> missing;
  for (const auto& [moves, count] : set.wanted())
    missing.push_back(concat(count, " of ", common::pluralized(moves, "move")));
  return concat("gridlock levels: found ", common::pluralized(set.levels().size(), "level"), ", and gave up on ",
                common::joinedWithAnd(missing));
}

int runLevels(const common::CommandLine& words) {
  const common::Arguments arguments(words,
                                    {"--seed S", "--count N", "--moves A-B", "--distinct N", "--exclude FILE",
                                     "--walls W", "--json", "--threads N", "-o OUT"},
                                    0);
  if (!arguments.has("--seed") || !arguments.has("--count") || !arguments.has("--moves"))
    throw common::UsageError("give --seed, --count and --moves");
  const common::Random random(*arguments.number("--seed", 0, UINT64_MAX));
  const NumberRange walls = rangeOf(arguments, "--walls", {0, 2}, "1 or 0-2");
  const std::size_t threads = threadsOf(arguments);
  const auto distinct = static_cast<std::size_t>(arguments.number("--distinct", 0, kMaxBlocks).value_or(0));
  const std::string outputPath = arguments.value("-o").value_or("-");
  LevelSet set(wantedLevels(arguments), distinct);
  if (const std::optional<std::string> path = arguments.value("--exclude"))
    excludeList(common::openInput(*path, outputPath), set);

  ChunkWriter writer(outputPath, 1, [](std::uint64_t found) { return common::pluralized(found, "level") + " so far"; });
  Chunk last{fillSet(set, random, walls, threads, writer)};
  last.output = writeLevels(set, arguments.has("--json"));
  if (!set.wanted().empty()) {
    last.messages = {describeMissing(set)};
    last.status = common::kNegativeResult;
  }
  writer.handIn(last);
  return writer.finish();
}

}  // namespace

common::Verb levelsVerb() { return {"levels", "make graded levels for a game", kLevelsHelp, runLevels}; }

}  // namespace gridlock
