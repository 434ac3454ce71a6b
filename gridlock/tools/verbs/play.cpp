#include "common/io/decode.h"
#include "common/io/output.h"
#include "common/io/streams.h"
#include "gridlock/game/tidy.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/judge/verify.h"
#include "gridlock/tools/making/board_maker.h"
#include "gridlock/tools/picture/picture.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/running/search_messages.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kPlayHelp = R"(usage: gridlock play [IN | --moves K [--seed S]] [OPTIONS]

Draws the board of IN, or a new one of K moves (6 by default), and reads a line
at a time:

  B+3 or BD3   move block B by 3 cells; + is right or down, - is left or up
  hint or h    name a best next move; Enter alone plays it
  undo or u    take the last move back
  restart      take every move back
  solve        play a shortest solution from here
  quit or q    leave

--target, --board, --size, --memory-limit and --threads are as for show.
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
    constexpr std::uint64_t kSeeds = 1000003;  // few enough to type one, and a prime, as a clock may count in hundreds
    const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    const std::uint64_t seed = arguments.number("--seed", 0, UINT64_MAX).value_or(now % kSeeds);
    const auto moves = static_cast<int>(arguments.number("--moves", 1, kMaxMoves).value_or(6));
    common::Random random(seed);
    // It is played as it reads back, so that its moves are those that `show` draws.
    const std::string cells = inCensusLetters(BoardMaker(random).boardWithMoves(moves)).text;
    const std::string note = concat("To play this board again: gridlock play --moves ", moves, " --seed ", seed);
    return {Format::kNotation, parsePuzzle(cells, kSide), "gridlock play", {note}};
  }
  if (arguments.has("--moves") || arguments.has("--seed")) throw common::UsageError("give IN or --moves, not both");
  if (arguments.files()[0] == "-") throw common::UsageError("standard input is for the moves, so IN must be a file");
  return options.read(common::readSource(arguments.files()[0]));
}

// The moves made so far. It keeps the solution after each, since a large board may take seconds to solve again.
class Game {
 public:
  Game(const Input& input, const SolveOptions& options) : input_(input), options_(options), puzzle_(input.puzzle) {}

  const Puzzle& puzzle() const { return puzzle_; }
  const Solution& made() const { return made_; }

  const Solution& best() {
    Finding& known = known_.back();
    if (known.solution && known.solution->size() == known.atLeast) return *known.solution;
    known = solveWithProgress(puzzle_, input_.name, options_, known);
    if (!known.isProved()) throw common::Error(concat(input_.name, ": ", whyNotPrintable(puzzle_, known, options_)));
    if (!known.solution) throw noSolutionError(input_.name);
    known.solution = trimmed(puzzle_.board, *known.solution);
    known.atLeast = known.solution->size();
    return *known.solution;
  }

  void play(Move move) {
    const Finding before = known_.back();
    puzzle_.board.apply(move);
    made_.push_back(move);
    // A move can be taken back, so it changes the distance by one at most.
    const std::size_t atLeast = std::max<std::size_t>(before.atLeast, 1) - 1;
    Solution rest = *before.solution;
    const bool isNext = !rest.empty() && rest.front().block == move.block && rest.front().shift == move.shift;
    if (isNext) {
      rest.erase(rest.begin());
    } else {
      rest.insert(rest.begin(), {move.block, -move.shift});
      rest = trimmed(puzzle_.board, joined(puzzle_.board, rest));
    }
    known_.push_back({rest, atLeast});
  }

  void undo() {
    puzzle_.board.apply({made_.back().block, -made_.back().shift});
    made_.pop_back();
    known_.pop_back();
  }

 private:
  const Input& input_;
  const SolveOptions& options_;
  Puzzle puzzle_;
  Solution made_;
  std::vector<Finding> known_ = std::vector<Finding>(1);
};

std::string usageOf(const Puzzle& puzzle) {
  return concat("Type a move like ", puzzle.names[kTarget],
                "+1 (+ is right or down), hint, undo, restart, solve or quit.");
}

// These do what a line asks for, and return the message to show.

std::string playMoves(Game& game, const std::string& line) {
  const Puzzle& puzzle = game.puzzle();
  const PlayedAnswer played = playAnswer(puzzle, line, Metric::kMoves);
  if (played.given == 0) return concat("I did not understand ", common::inQuotes(line), ". ", usageOf(puzzle));
  if (played.fault) return "Nothing moved: " + played.fault->reason;
  if (!played.replay.keepsAllMoves()) {
    return concat("Nothing moved: a line may have up to ", Replay::kMaxMovesKept, " moves.");
  }
  for (const Move& move : played.replay.firstMoves) game.play(move);
  return "";
}

std::string playBest(Game& game, std::size_t count) {
  Solution moves = game.best();
  moves.resize(count);
  for (const Move& move : moves) game.play(move);
  return concat("Played", writeMoves(game.puzzle(), moves), ". ");
}

std::string obey(Game& game, const std::string& word, const std::string& line) {
  if (word.empty()) return playBest(game, 1);
  if (word == "solve") return playBest(game, game.best().size());
  if (word == "hint" || word == "h")
    return concat("A best move is", writeMoves(game.puzzle(), {game.best().front()}), ". Enter plays it.");
  const bool isUndo = word == "undo" || word == "u";
  if (!isUndo && word != "restart") return playMoves(game, line);
  if (game.made().empty()) return "There is no move to take back.";
  game.undo();
  while (!isUndo && !game.made().empty()) game.undo();
  return "";
}

std::string drawGame(Game& game, const std::string& message) {
  const Solution& made = game.made();
  Frame frame{concat("moves made: ", made.size(), ", still needed: ", game.best().size()), game.puzzle().board};
  if (!made.empty()) frame.move = made.back();
  return drawInTerminal({game.puzzle().names, {frame}, {message}}, common::Screen::ofStandardOutput());
}

int runPlay(const common::CommandLine& words) {
  const common::Arguments arguments(
      words,
      {"--moves K", "--seed S", "--target NAME", "--board FIELD", "--size N", "--memory-limit MB", "--threads N"}, 1);
  const BoardOptions options(arguments);
  const Input input = inputToPlay(arguments, options);
  for (const std::string& note : input.notes) common::os::report(note);
  common::os::File file = common::os::File::open("-", common::os::Access::kRead);
  const char* const prompt = common::os::kindOf(file) == common::os::FileKind::kTerminal ? "> " : "\n";
  common::Decoder decoder;
  Game game(input, options.solving);
  std::string message = input.puzzle.board.isSolved() ? "" : usageOf(input.puzzle);
  while (!game.best().empty()) {
    common::writeOutput("-", drawGame(game, message) + prompt);
    const std::string typed = common::withPlainCharacters(readTypedLine(file, decoder).value_or("quit"));
    const std::string line = common::splitFields(typed, '\n').front();
    const std::string word = common::inLowerCase(line);
    if (word == "quit" || word == "q") return common::kNegativeResult;
    message = obey(game, word, line);
  }
  message += concat("The target is out, after ", describeCost(game.made().size(), Metric::kMoves), '.');
  common::writeOutput("-", drawGame(game, message));
  return common::kSuccess;
}

}  // namespace

common::Verb playVerb() { return {"play", "play a board, with hints", kPlayHelp, runPlay}; }

}  // namespace gridlock
