// `gridlock batch`. Each thread takes a few boards, solves them, and hands in the results, which are written in order.
#include <algorithm>

#include "common/toolkit/cli/output.h"
#include "gridlock/judge/verify.h"
#include "gridlock/verbs/chunks.h"
#include "gridlock/verbs/list_reader.h"
#include "gridlock/verbs/options.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

namespace os = common::os;

constexpr std::string_view kBatchHelp = R"(usage: gridlock batch [FILE] [OPTIONS] [-o OUT]

Solves every board in FILE or on standard input. A board is a square on one
line, or six lines of six: o or . is empty, x is a wall, a letter is a block.
Prints a line for each: the number of moves (-- if no solution), the board, the
moves.

  --cluster     print the number of reachable states in place of the moves
  --hardest     as --cluster, for the hardest position that can be reached
  --verify      judge the moves after each board, such as B+3 A+4 or BD3 AR4:
                ok, long, unfinished or illegal, their count, the best count
  --steps       count the cells that blocks slide, and not the moves
  --target NAME       the block that must leave, to the right
  --memory-limit MB   for each board over 6x6, or with --steps; 2048 by default
  --threads N   1 to 256; by default, one for each core

Exit status: 2 if a line was bad, else 1 if a board had no solution (or, with
--verify, if an answer was not ok), else 0.

example: echo ooBoooooBoooAABooooooooooooooooooooo | gridlock batch
)";

enum class Mode { kSolve, kCluster, kHardest, kVerify };

Mode modeOf(const common::Arguments& arguments) {
  const bool countsStates = arguments.has("--cluster") || arguments.has("--hardest");
  if (countsStates && (arguments.has("--verify") || arguments.has("--steps"))) {
    throw common::UsageError("--cluster and --hardest do not go with --verify or --steps");
  }
  if (countsStates) return arguments.has("--hardest") ? Mode::kHardest : Mode::kCluster;
  return arguments.has("--verify") ? Mode::kVerify : Mode::kSolve;
}

// Adds the entry's line to the chunk. Returns false for no solution, or for an answer that is not ok.
bool answer(const Entry& entry, const std::string& file, Mode mode, const BoardOptions& options, FastSearch& search,
            Chunk& chunk) {
  const Puzzle puzzle = puzzleOf(entry, file, options.target);
  const Board& board = puzzle.board;
  if ((mode == Mode::kCluster || mode == Mode::kHardest) && !fitsFastSearch(board)) {
    throw common::Error(file, entry.line, "--cluster and --hardest take boards up to 6x6");
  }
  for (const Warning& warning : puzzle.warnings) {
    if (mode != Mode::kVerify || warning.kind != Warning::Kind::kFuel)
      chunk.notes.emplace(warning.kind, warning.message);
  }
  if (const auto cluster = mode == Mode::kHardest ? search.clusterOf(board) : std::nullopt) {
    chunk.output += writeCounted(cluster->greatestDistance(), writeCells(cluster->hardest(), puzzle), cluster->size());
    return true;
  }
  const std::optional<Solution> solution =
      solveWithin(options.solving, board, search, common::concat(file, ':', entry.line), false);
  if (mode == Mode::kSolve) {
    chunk.output += writeResult(puzzle, solution, options.solving.metric);
    return solution.has_value();
  }
  std::optional<std::size_t> best;
  if (solution) best = costOf(*solution, options.solving.metric);
  if (mode != Mode::kVerify) {
    chunk.output += writeCounted(best, puzzle.text, search.countReachable(board));
    return solution.has_value();
  }
  const CheckedAnswer verification = verify(puzzle, entry.rest, best, options.solving.metric);
  chunk.output += writeVerification(puzzle, verification, best);
  return verification.verdict.isOk();
}

int runBatch(const common::CommandLine& words) {
  constexpr std::size_t kChunksAheadPerThread = 16;
  const common::Arguments arguments(
      words, withBoardOptions({"--threads N", "--cluster", "--hardest", "--verify", "-o OUT"}), 1);
  const Mode mode = modeOf(arguments);
  const std::size_t threads = threadsOf(arguments);
  const BoardOptions options(arguments);
  const std::string outputPath = arguments.value("-o").value_or("-");
  os::File input = os::File::open(arguments.fileOrStandardInput(), os::Access::kRead);
  common::requireDifferentFile(input, outputPath);
  char nothing = 0;
  input.read(&nothing, 0);  // a folder fails here, before an output is made
  ListReader reader(input, mode == Mode::kVerify);
  ChunkWriter writer(outputPath, threads * kChunksAheadPerThread,
                     [](std::uint64_t boards) { return common::pluralized(boards, "board") + " so far"; });
  const int status = writer.run(threads, [&] {
    FastSearch search;
    std::vector<Entry> entries;
    for (Chunk chunk{reader.next(entries)}; !entries.empty(); chunk = {reader.next(entries)}) {
      for (const Entry& entry : entries) {
        try {
          if (!answer(entry, input.name(), mode, options, search, chunk))
            chunk.status = std::max(chunk.status, common::kNegativeResult);
          ++chunk.work;
        } catch (const common::Error& error) {
          chunk.errors.emplace_back(error.what());
          chunk.status = common::kError;
        }
      }
      writer.handIn(std::move(chunk));
    }
  });
  for (const std::string& note : reader.list().notes(input.name())) os::report(note);
  if (reader.foundNothing() && reader.list().hasTitles()) throw common::Error(input.name() + ": found no board");
  return status;
}

}  // namespace

common::Verb batchVerb() {
  return {"batch", "solve a list of boards, or check a list of answers", kBatchHelp, runBatch};
}

}  // namespace gridlock
