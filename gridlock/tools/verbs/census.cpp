#include "gridlock/search/census/census.h"

#include <atomic>
#include <cmath>

#include "common/tools/cli/table.h"
#include "gridlock/tools/formats/notation.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/running/chunks.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kCensusHelp = R"(usage: gridlock census [--part I/N] [--threads N] [-o OUT]

Searches every board that the statement allows, which takes some minutes, and
prints each minimal puzzle: its moves, the board, its reachable states. Ends
with a table of counts on standard error.

  --part I/N    do share I of N, for I from 1 and N up to 10000
  --threads N   1 to 256; by default, one for each core
  -o OUT        write to OUT

example: gridlock census --part 1/400 -o puzzles.txt
)";

Part parsePart(const std::string& text) {
  constexpr unsigned kMaxParts = 10000;
  const common::Row numbers = common::splitFields(text, '/');
  const std::optional<std::uint64_t> count = common::parseNumber(numbers.back(), 1, kMaxParts);
  const std::optional<std::uint64_t> index = common::parseNumber(numbers.front(), 1, count.value_or(0));
  if (numbers.size() != 2 || !index) {
    throw common::UsageError(concat("--part takes I/N, such as 1/400, with I from 1 to N and N up to ", kMaxParts,
                                    ", not ", common::inQuotes(text)));
  }
  return {static_cast<unsigned>(*index - 1), static_cast<unsigned>(*count)};
}

std::string summaryOf(const CensusTotals& totals) {
  std::vector<common::Row> rows{{"moves", "positions", "clusters", "puzzles"}};
  const auto addRow = [&](const std::string& name, const Counts& counts) {
    rows.push_back({name, concat(counts.positions), concat(counts.clusters), concat(counts.puzzles)});
  };
  Counts total;
  for (std::size_t moves = 0; moves < totals.byMoves.size(); ++moves) {
    addRow(concat(moves), totals.byMoves[moves]);
    total.add(totals.byMoves[moves]);
  }
  addRow("solvable", total);
  total.add(totals.unsolvable);
  addRow("all", total);
  return concat(common::alignedTable(rows, SIZE_MAX), "the largest cluster has ", totals.largestCluster,
                " positions\n");
}

int runCensus(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--part I/N", "--threads N", "-o OUT"}, 0);
  const Part part = parsePart(arguments.value("--part").value_or("1/1"));
  const std::size_t threads = threadsOf(arguments);
  const auto start = std::chrono::steady_clock::now();
  ChunkWriter writer(arguments.value("-o").value_or("-"), kRowPatterns, [&](std::uint64_t done) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    const long left = std::lround(spent.count() * static_cast<double>(kRowPatterns - done) / static_cast<double>(done));
    return concat(done * 100 / kRowPatterns, "% done, about ",
                  left < 100 ? concat(left, " s") : concat((left + 30) / 60, " min"), " left");
  });
  std::atomic<unsigned> next{0};
  std::mutex mutex;
  CensusTotals totals;
  writer.runThreads(threads, [&] {
    constexpr unsigned kStride = 4805;  // shares no factor with kRowPatterns, and mixes light rows with heavy ones
    Census census;
    for (unsigned number = next++; number < kRowPatterns; number = next++) {
      std::string lines;
      for (const MinimalPuzzle& puzzle : census.take(number * kStride % kRowPatterns, part)) {
        lines += writeCounted(writeCount(puzzle.moves), inCensusLetters(puzzle.board).text, puzzle.positions);
      }
      writer.handIn({number, lines, {}, common::kSuccess, 1});
    }
    const std::lock_guard<std::mutex> lock(mutex);
    totals.add(census.totals());
  });
  writer.finish();
  common::os::File::standardError().write(summaryOf(totals));
  return common::kSuccess;
}

}  // namespace

common::Verb censusVerb() {
  return {"census", "search every board there is, and list the minimal puzzles", kCensusHelp, runCensus};
}

}  // namespace gridlock
