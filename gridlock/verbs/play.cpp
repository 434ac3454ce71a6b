#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"
#include "gridlock/judge/board_maker.h"
#include "gridlock/judge/verify.h"
#include "gridlock/picture/picture.h"
#include "gridlock/verbs/options.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

using common::concat;

constexpr std::string_view kPlayHelp = R"(usage: gridlock play [IN | --moves K [--seed S]] [OPTIONS]

Draws the board of IN, or a new one of K moves (6 by default), and reads a line
at a time:

  B+3 or BD3   move block B by 3 cells; + is right or down, - is left or up
  hint         name a best next move; Enter alone plays it
  undo         take the last move back
  solve        play a shortest solution from here
  quit         leave

--target NAME, --size N and --memory-limit MB are as for show.
Exit status: 0 the target is out, 1 it is not, 2 bad input.

example: gridlock play --moves 10
)";

// Nothing at the end of the input. It reads a byte at a time, so what follows a finished game stays in a pipe.
std::optional<std::string> readTypedLine(common::os::File& file, common::Decoder& decoder) {
  std::string line;
  for (char byte = 0; line.empty() || line.back() != '\n';) {
    if (file.read(&byte, 1) == 0) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() > 1 << 16) throw common::Error("stdin: the line is longer than the limit of 64 KiB");
    decoder.decode({&byte, 1}, line);
  }
  return line;
}

Input inputToPlay(const common::Arguments& arguments, const BoardOptions& options) {
  if (arguments.files().empty()) {
    const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    common::Random random(arguments.number("--seed", 0, UINT64_MAX).value_or(now));
    const auto moves = static_cast<int>(arguments.number("--moves", 1, kMaxMoves).value_or(6));
    return {Format::kNotation, inCensusLetters(BoardMaker(random).boardWithMoves(moves)), "gridlock play", {}};
  }
  if (arguments.has("--moves") || arguments.has("--seed")) throw common::UsageError("give IN or --moves, not both");
  if (arguments.files()[0] == "-") throw common::UsageError("standard input is for the moves, so IN must be a file");
  return options.read(common::readSource(arguments.files()[0]));
}

int runPlay(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--moves K", "--seed S", "--target NAME", "--size N", "--memory-limit MB"},
                                    1);
  const BoardOptions options(arguments);
  Input input = inputToPlay(arguments, options);
  for (const std::string& note : input.notes) common::os::report(note);
  Puzzle& puzzle = input.puzzle;
  common::os::File file = common::os::File::open("-", common::os::Access::kRead);
  const bool isTyped = common::os::kindOf(file) == common::os::FileKind::kTerminal;
  common::Decoder decoder;
  FastSearch search;
  Solution made;
  const std::string usage =
      concat("Type a move like ", puzzle.names[kTarget], "+1 (+ is right or down), hint, undo, solve or quit.");
  std::string message = puzzle.board.isSolved() ? "" : usage;
  const auto isCapital = [](const std::string& name) { return name == common::inUpperCase(name); };
  const bool ignoresCase = std::all_of(puzzle.names.begin(), puzzle.names.end(), isCapital);
  std::optional<Solution> best;  // kept until a block moves, since a large board may take seconds
  while (true) {
    if (!best) best = solveWithin(options.solving, puzzle.board, search, input.name);
    if (!best) throw noSolutionError(input.name);
    if (best->empty()) message += concat("The target is out, after ", describeCost(made.size(), Metric::kMoves), '.');
    const Frame frame{concat("moves made: ", made.size(), ", still needed: ", best->size()), puzzle.board,
                      made.empty() ? std::nullopt : std::optional(made.back())};
    common::writeOutput("-", drawInTerminal({puzzle.names, {frame}, {message}}, common::Screen::ofStandardOutput()) +
                                 (best->empty() ? ""
                                  : isTyped     ? "> "
                                                : "\n"));
    if (best->empty()) return common::kSuccess;

    const std::string line = readTypedLine(file, decoder).value_or("quit");
    const std::string word = common::inLowerCase(common::splitFields(line, '\n').front());
    Solution moves;
    message.clear();
    if (word == "quit") return common::kNegativeResult;
    if (word == "hint") {
      message = concat("A best move is", writeMoves(puzzle, {best->front()}), ". Enter plays it.");
    } else if (word == "undo" && made.empty()) {
      message = "There is no move to take back.";
    } else if (word == "undo") {
      puzzle.board.apply({made.back().block, -made.back().shift});
      made.pop_back();
      best.reset();
    } else if (word == "solve" || word.empty()) {
      moves = word.empty() ? Solution{best->front()} : *best;
      message = concat("Played", writeMoves(puzzle, moves), ". ");
    } else if (const CheckedAnswer checked =
                   verify(puzzle, ignoresCase ? common::inUpperCase(line) : line, best->size(), Metric::kMoves);
               checked.given == 0) {
      message = usage;
    } else if (checked.hasIllegalMove) {
      message = "Nothing moved: " + checked.verdict.message;
    } else if (checked.replay.count > checked.replay.firstMoves.size()) {
      message = concat("Nothing moved: a line may have up to ", Replay::kMaxMovesKept, " moves.");
    } else {
      moves = checked.replay.firstMoves;
    }
    for (const Move& move : moves) puzzle.board.apply(made.emplace_back(move));
    if (!moves.empty()) best.reset();
  }
}

}  // namespace

common::Verb playVerb() { return {"play", "play a board, with hints", kPlayHelp, runPlay}; }

}  // namespace gridlock
