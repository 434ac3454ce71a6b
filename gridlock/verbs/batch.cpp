// `gridlock batch`. Each thread takes a few boards, solves them, and hands in the results, which are written in order.
#include <algorithm>

#include "common/toolkit/cli/output.h"
#include "gridlock/solver/search.h"
#include "gridlock/verbs/chunks.h"
#include "gridlock/verbs/list_reader.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

namespace os = common::os;

constexpr std::string_view kBatchHelp = R"(usage: gridlock batch [FILE] [--threads N] [--cluster | --hardest] [-o OUT]

Solves every board in FILE or on standard input. A board is 36 characters on a
line, or six lines of six: o or . is empty, x is a wall, a letter is a block.
Prints a line for each: the number of moves (-- if no solution), the board, the
moves.

  --threads N   1 to 256; by default, one for each core
  --cluster     print the number of reachable states in place of the moves
  --hardest     as --cluster, for the hardest position that can be reached
  -o OUT        write to OUT

Exit status: 2 if a line was bad, else 1 if a board had no solution, else 0.

example: echo ooBoooooBoooAABooooooooooooooooooooo | gridlock batch
)";

// Replaces a puzzle that has a solution by the hardest position of its cluster.
std::string hardestLine(const Puzzle& puzzle, Search& search, Chunk& chunk) {
  const std::optional<Cluster> cluster = search.clusterOf(puzzle.board);
  if (!cluster) {
    chunk.status = std::max(chunk.status, common::kNegativeResult);
    return writeResult(puzzle, std::nullopt, search.countReachable(puzzle.board));
  }
  const char empty = puzzle.text.find('.') == std::string::npos ? 'o' : '.';
  return writeCounted(static_cast<std::size_t>(cluster->greatestDistance()),
                      writeCells(cluster->hardest(), puzzle.letters, empty), cluster->size());
}

void answer(const Puzzle& puzzle, const common::Arguments& arguments, Search& search, Chunk& chunk) {
  if (arguments.has("--hardest")) {
    chunk.output += hardestLine(puzzle, search, chunk);
    return;
  }
  const std::optional<Solution> solution = search.solve(puzzle.board);
  chunk.output += arguments.has("--cluster") ? writeResult(puzzle, solution, search.countReachable(puzzle.board))
                                             : writeResult(puzzle, solution);
  if (!solution) chunk.status = std::max(chunk.status, common::kNegativeResult);
}

int runBatch(const common::CommandLine& words) {
  constexpr std::size_t kChunksAheadPerThread = 16;
  const common::Arguments arguments(words, {"--threads N", "--cluster", "--hardest", "-o OUT"}, 1);
  const std::size_t threads = threadsOf(arguments);
  const std::string outputPath = arguments.value("-o").value_or("-");
  os::File input = os::File::open(arguments.fileOrStandardInput(), os::Access::kRead);
  common::refuseToOverwrite(input, outputPath);
  char nothing = 0;
  input.read(&nothing, 0);  // a folder fails here, before the output is emptied
  ListReader reader(input);
  ChunkWriter writer(outputPath, threads * kChunksAheadPerThread,
                     [](std::uint64_t boards) { return common::counted(boards, "board") + " so far"; });
  return writer.run(threads, [&] {
    Search search;
    std::vector<Entry> entries;
    for (Chunk chunk{reader.next(entries)}; !entries.empty(); chunk = {reader.next(entries)}) {
      for (const Entry& entry : entries) {
        try {
          answer(puzzleOf(entry, input.name()), arguments, search, chunk);
          ++chunk.work;
        } catch (const common::Error& error) {
          chunk.messages.emplace_back(error.what());
          chunk.status = common::kRefused;
        }
      }
      writer.handIn(std::move(chunk));
    }
  });
}

}  // namespace

common::Verb batchVerb() { return {"batch", "solve many boards, in the 36-character notation", kBatchHelp, runBatch}; }

}  // namespace gridlock
