// `gridlock batch`. Each thread takes a few boards, solves them, and hands in the results, which are written in order.
#include <algorithm>
#include <thread>

#include "common/toolkit/cli/output.h"
#include "gridlock/solver/search.h"
#include "gridlock/verbs/chunks.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

namespace os = common::os;

constexpr std::string_view kBatchHelp = R"(usage: gridlock batch [FILE] [--threads N] [--cluster] [-o OUT]

Solves every board in FILE or on standard input. A board is 36 characters on a
line, or six lines of six: o or . is empty, x is a wall, a letter is a block.
Prints a line for each: the number of moves (-- if no solution), the board, the
moves.

  --threads N   1 to 256; by default, one for each core
  --cluster     print the number of reachable states in place of the moves
  -o OUT        write to OUT

Exit status: 2 if a line was bad, else 1 if a board had no solution, else 0.

example: echo ooBoooooBoooAABooooooooooooooooooooo | gridlock batch
)";

constexpr unsigned kMostThreads = 256;
constexpr std::size_t kChunksAheadPerThread = 16;  // bounds the memory while one slow chunk holds up the output

void solveChunk(Chunk& chunk, Search& search, const std::string& file, bool cluster) {
  for (const Entry& entry : chunk.entries) {
    try {
      const Puzzle puzzle = puzzleOf(entry, file);
      const std::optional<Solution> solution = search.solve(puzzle.board);
      chunk.output +=
          cluster ? writeResult(puzzle, solution, search.countReachable(puzzle.board)) : writeResult(puzzle, solution);
      if (!solution) chunk.status = std::max(chunk.status, common::kNegativeResult);
    } catch (const common::Error& error) {
      chunk.errors.emplace_back(error.what());
      chunk.status = common::kRefused;
    }
  }
}

int runBatch(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--threads N", "--cluster", "-o OUT"}, 1);
  const auto wanted =
      static_cast<std::size_t>(arguments.number("--threads", 1, kMostThreads).value_or(os::usableCores()));
  const std::size_t threads = std::min(wanted, os::threadsThatFitInMemory());
  const std::string outputPath = arguments.value("-o").value_or("-");
  os::File input = os::File::open(arguments.fileOrStandardInput(), os::Access::kRead);
  common::refuseToOverwrite(input, outputPath);
  char nothing = 0;
  input.read(&nothing, 0);  // a folder fails here, before the output is emptied
  ChunkReader reader(input);
  os::File output = os::File::open(outputPath, os::Access::kOverwrite);
  ChunkWriter writer(output, threads * kChunksAheadPerThread);

  const auto work = [&] {
    try {
      Search search;
      for (Chunk chunk = reader.next(); !chunk.entries.empty(); chunk = reader.next()) {
        solveChunk(chunk, search, input.name(), arguments.has("--cluster"));
        writer.handIn(std::move(chunk));
      }
    } catch (const common::Error& error) {
      writer.fail(error.what());
    } catch (const std::bad_alloc&) {
      writer.fail("gridlock batch: out of memory");
    }
  };
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < threads) helpers.emplace_back(work);
  } catch (const std::exception&) {
    // The system has no more threads to give, and those that started give the same output.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  return writer.finish();
}

}  // namespace

common::Verb batchVerb() { return {"batch", "solve many boards, in the 36-character notation", kBatchHelp, runBatch}; }

}  // namespace gridlock
