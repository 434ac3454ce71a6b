// `gridlock batch`. Each thread takes a few boards, solves them, and hands in the results, which are written in order.
#include <utility>

#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"
#include "gridlock/formats/list/puzzle_list.h"
#include "gridlock/verbs/batch_entry.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

namespace os = common::os;

constexpr std::string_view kBatchHelp = R"(usage: gridlock batch [FILE] [OPTIONS] [-o OUT]

Solves every board in FILE or on standard input: a square on a line, six lines
of six, or a field of CSV or JSON. o or . is empty, x a wall, a letter a block.
Prints a line for each: the number of moves (-- if none), the board, the moves.

  --cluster     print the number of reachable states in place of the moves
  --hardest     as --cluster, for the hardest position that can be reached
  --verify      judge the moves given with each board, as B+3 A+4 or BD3 AR4:
                ok, long, unfinished or illegal (or solved, at a limit), their
                count, and the best count
  --json        print an object on a line for each board, and for each error
  --board FIELD, --answer FIELD   a column's name or number, or a key of JSON
  --steps       count the cells that blocks slide, and not the moves
  --target NAME       the block that must leave, to the right
  --memory-limit MB   for each board over 6x6, or with --steps; 2048 by default
  --time-limit SECONDS   for each board over 6x6; a count like 26? is not proved
  --threads N   1 to 256; by default, one for each core

Exit status: 2 if a line was bad, else 1 if a board had no solution (or, with
--verify, if an answer was not ok), else 0.

example: echo ooBoooooBoooAABooooooooooooooooooooo | gridlock batch
)";

using Mode = BatchOptions::Mode;

Mode modeOf(const common::Arguments& arguments) {
  const bool countsStates = arguments.has("--cluster") || arguments.has("--hardest");
  if (countsStates && (arguments.has("--verify") || arguments.has("--steps"))) {
    throw common::UsageError("--cluster and --hardest do not go with --verify or --steps");
  }
  if (countsStates) return arguments.has("--hardest") ? Mode::kHardest : Mode::kCluster;
  return arguments.has("--verify") ? Mode::kVerify : Mode::kSolve;
}

TextStream streamOfFile(os::File& file) {
  return {[&file, decoder = common::Decoder(common::Decoder::Keep::kAll)](std::string& text) mutable {
            std::array<char, 1 << 14> bytes;
            const std::size_t size = file.read(bytes.data(), bytes.size());
            decoder.decode({bytes.data(), size}, text);
            return size > 0;
          },
          [&file](std::chrono::milliseconds pause) { return os::waitForData(file, pause) == os::Readiness::kSilent; }};
}

// Waits for input only while it has no entry at all, so there are none only at the end.
std::vector<Entry> takeEntries(PuzzleList& list) {
  constexpr std::size_t kMaxEntries = 32;
  std::vector<Entry> entries;
  entries.reserve(kMaxEntries);
  while (std::optional<Entry> entry = list.next(entries.empty())) {
    const bool isLarge = entry->board.size() > kCellCount || entry->input.size() > 1 << 14;
    entries.push_back(std::move(*entry));
    if (isLarge || entries.size() == kMaxEntries) break;
  }
  return entries;
}

int runBatch(const common::CommandLine& words) {
  constexpr std::size_t kChunksAheadPerThread = 16;
  const common::Arguments arguments(
      words, withBoardOptions({"--cluster", "--hardest", "--verify", "--json", "--answer FIELD", "-o OUT"}), 1);
  BatchOptions options{modeOf(arguments), arguments.has("--json"), BoardOptions(arguments), ""};
  if (arguments.has("--answer") && options.mode != Mode::kVerify)
    throw common::UsageError("--answer goes with --verify");
  const std::size_t threads = std::exchange(options.board.solving.threads, 1);  // they share out the boards
  const std::string outputPath = arguments.value("-o").value_or("-");
  os::File input = common::openInput(arguments.fileOrStandardInput(), outputPath);
  char nothing = 0;
  input.read(&nothing, 0);  // a folder fails here, before an output is made
  options.file = input.name();
  PuzzleList list(streamOfFile(input), {options.mode == Mode::kVerify, options.isJson, options.board.reading.boardField,
                                        arguments.value("--answer").value_or("")});
  std::mutex mutex;
  std::size_t chunks = 0;
  ChunkWriter writer(outputPath, threads * kChunksAheadPerThread,
                     [](std::uint64_t boards) { return common::pluralized(boards, "board") + " so far"; });
  writer.runThreads(threads, [&] {
    FastSearch search;
    for (std::unique_lock<std::mutex> lock(mutex);; lock.lock()) {
      const std::vector<Entry> entries = takeEntries(list);
      if (entries.empty()) return;
      Chunk chunk{chunks++};
      lock.unlock();
      for (const Entry& entry : entries) answerEntry(entry, options, search, chunk);
      writer.handIn(std::move(chunk));
    }
  });
  const int status = writer.finish();
  for (const std::string& note : list.notes(input.name())) os::report(note);
  if (chunks == 0 && list.hasTitles())
    throw common::Error(input.name() + ": found no board; if this is a test, \"gridlock convert --to line\" reads it");
  return status;
}

}  // namespace

common::Verb batchVerb() {
  return {"batch", "solve a list of boards, or check a list of answers", kBatchHelp, runBatch};
}

}  // namespace gridlock
