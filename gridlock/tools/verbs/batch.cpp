// `gridlock batch`. Each thread takes a few boards, solves them, and hands in the results, which are written in order.
#include <utility>

#include "common/io/output.h"
#include "gridlock/tools/formats/list/puzzle_list.h"
#include "gridlock/tools/verbs/batch_entry.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

namespace os = common::os;

constexpr std::string_view kBatchHelp = R"(usage: gridlock batch [FILE] [OPTIONS] [-o OUT]

Solves every board in FILE or on standard input: a square on a line, six lines
of six, or a field of CSV or JSON. o or . is empty, x a wall, a letter a block.
Prints a line for each: the number of moves (-- if none), the board, the moves.

  --cluster     print the number of reachable states in place of the moves
  --hardest     as --cluster, for the hardest position that can be reached
  --positions   print every reachable position, its distance and its best moves
  --verify      judge the moves given with each board, as B+3 A+4 or BD3 AR4:
                ok, long, unfinished, illegal or solved; their count; the best
  --json        print an object on a line for each board, and for each error
  --board FIELD, --answer FIELD   a column, or a key of JSON such as a.-1.text
  --steps       count the cells that blocks slide, and not the moves
  --target NAME       the block that must leave, to the right
  --memory-limit MB   for the searches of all threads; 2048 at most by default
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
  if (arguments.has("--positions") && (countsStates || arguments.has("--verify"))) {
    throw common::UsageError("--positions does not go with --cluster, --hardest or --verify");
  }
  if (arguments.has("--answer") && !arguments.has("--verify")) throw common::UsageError("--answer goes with --verify");
  if (arguments.has("--positions")) return Mode::kPositions;
  if (countsStates) return arguments.has("--hardest") ? Mode::kHardest : Mode::kCluster;
  return arguments.has("--verify") ? Mode::kVerify : Mode::kSolve;
}

// Deals a list out to the threads, in numbered shares.
class Dealer {
 public:
  struct Share {
    std::size_t number = 0;
    std::vector<Entry> entries = {};
  };
  using Answer = std::function<void(const Share&)>;

  // A writer may wait for its results before it writes more. So the share in hand is answered before we wait for it.
  Dealer(os::File& input, const ListOptions& options, std::size_t maxEntries)
      : list_(streamOfFile(input, [this] { answerOpenShare(); }), input.name(), options), maxEntries_(maxEntries) {}

  const PuzzleList& list() const { return list_; }
  bool hasDealt() const { return open_.number > 0; }
  const std::optional<common::Error>& error() const { return error_; }

  // For each thread.
  void answerShares(const Answer& answer) {
    for (Share share = nextShare(answer); !share.entries.empty(); share = nextShare(answer)) answer(share);
  }

 private:
  static bool isLarge(const Entry& entry) { return entry.board.size() > kCellCount || entry.input.size() > 1 << 14; }

  // Empty at the end. A large entry has a share of its own, so that no earlier answer waits for it.
  Share nextShare(const Answer& answer) {
    const std::lock_guard<std::mutex> lock(mutex_);
    answer_ = &answer;
    std::vector<Entry>& entries = open_.entries;
    while (entries.size() < maxEntries_ && (entries.empty() || !isLarge(entries.back()))) {
      std::optional<Entry> entry = nextEntry();
      if (!entry) break;
      if (isLarge(*entry) && !entries.empty()) return std::exchange(open_, {open_.number + 1, {std::move(*entry)}});
      entries.push_back(std::move(*entry));
    }
    return takeOpenShare();
  }

  Share takeOpenShare() { return open_.entries.empty() ? Share() : std::exchange(open_, {open_.number + 1}); }

  void answerOpenShare() {
    if (!open_.entries.empty()) (*answer_)(takeOpenShare());
  }

  // An error ends the list, but the entries before it are still answered.
  std::optional<Entry> nextEntry() try {
    return error_ ? std::nullopt : list_.next();
  } catch (const common::Error& error) {
    error_ = error;
    return std::nullopt;
  }

  PuzzleList list_;
  std::size_t maxEntries_;
  std::mutex mutex_;
  Share open_;
  const Answer* answer_ = nullptr;  // of the thread that holds the mutex
  std::optional<common::Error> error_;
};

int runBatch(const common::CommandLine& words) {
  const common::Arguments arguments(
      words,
      withBoardOptions({"--cluster", "--hardest", "--positions", "--verify", "--json", "--answer FIELD", "-o OUT"}), 1);
  SharedMemory memory;
  BatchOptions options{modeOf(arguments), arguments.has("--json"), BoardOptions(arguments), "", memory};
  const std::size_t threads = options.board.solving.threads;
  const std::string outputPath = arguments.value("-o").value_or("-");
  os::File input = common::openInput(arguments.fileOrStandardInput(), outputPath);
  options.file = input.name();
  const ListOptions listOptions{options.mode == Mode::kVerify, options.isJson, options.board.reading.boardField,
                                arguments.value("--answer").value_or("")};

  // The positions of one board may take tens of megabytes, so few of those may wait to be written.
  const bool hasLongResults = options.mode == Mode::kPositions;
  const std::size_t entriesInShare = hasLongResults ? 1 : 32;
  const std::size_t chunksAheadPerThread = hasLongResults ? 2 : 16;
  Dealer dealer(input, listOptions, entriesInShare);
  ChunkWriter writer(outputPath, threads * chunksAheadPerThread,
                     [](std::uint64_t boards) { return common::pluralized(boards, "board") + " so far"; });
  writer.runThreads(threads, [&] {
    FastSearch search;
    dealer.answerShares([&](const Dealer::Share& share) {
      Chunk chunk{share.number};
      for (const Entry& entry : share.entries) answerEntry(entry, options, search, chunk);
      writer.handIn(std::move(chunk));
    });
  });
  if (dealer.error()) throw common::Error(*dealer.error());
  const int status = writer.finish();
  for (const std::string& note : dealer.list().notes()) os::report(note);
  if (!dealer.hasDealt() && listOptions.hasAnswers) throw common::Error(input.name() + ": found no answer to check");
  if (!dealer.hasDealt() && dealer.list().hasTitles())
    throw common::Error(input.name() + ": found no board; if this is a test, \"gridlock convert --to line\" reads it");
  return status;
}

}  // namespace

common::Verb batchVerb() {
  return {"batch", "solve a list of boards, or check a list of answers", kBatchHelp, runBatch};
}

}  // namespace gridlock
