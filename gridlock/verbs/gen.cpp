#include <algorithm>

#include "gridlock/formats/notation.h"
#include "gridlock/formats/statement.h"
#include "gridlock/judge/board_maker.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

using common::Random;

constexpr std::string_view kGenHelp = R"(usage: gridlock gen --seed N [--family NAME] [-o OUT]
       gridlock gen --seed N --moves K [-o OUT]
       gridlock gen --list

Prints one valid test. The same arguments always give the same test.

  --family NAME   the kind of test, from --list; random by default
  --moves K       a board whose answer is exactly K. Up to 30 takes moments.
                  Past 40 it may give up, with exit status 1.

example: gridlock gen --seed 7 --moves 20 -o hard.in
)";

// No board without walls needs more, as Michael Fogleman's enumeration of all of them shows.
constexpr std::uint64_t kMostMoves = 51;

// The worst that a long climb from board to board found: a plain search visits over 116,000 states before it ends.
std::string mostStates(Random& random) {
  Board board = parsePuzzle("ooEEFoooGGFCooAAFCoooBIIKooBJJKHHoDD").board;
  random.shuffle(board.blocks, 1);
  return writeBoard(board);
}

std::string anyBoard(Random& random, int leastBlocks, int mostBlocks) {
  return writeBoard(Generator(random).anyBoard(random.between(leastBlocks, mostBlocks)));
}

// A board on which every shortest solution starts with a move of one kind, so that no solver can avoid that kind.
std::string mustStartWith(Random& random, bool (*isOfKind)(const Board&, Move)) {
  Generator generator(random);
  while (true) {
    const Board board = generator.anyBoard(random.between(5, 8));
    const std::vector<Move> best = generator.bestFirstMoves(board);
    if (std::all_of(best.begin(), best.end(), [&](Move move) { return isOfKind(board, move); })) {
      return writeBoard(board);
    }
  }
}

bool isLongSlide(const Board& /*board*/, Move move) { return std::abs(move.shift) >= 3; }
bool movesTarget(const Board& /*board*/, Move move) { return move.block == kTarget; }
bool hasLaneMate(const Board& board, Move move) {
  const auto sharesLane = [&](const Block& other) { return other.sharesLaneWith(board.blocks[move.block]); };
  return std::count_if(board.blocks.begin(), board.blocks.end(), sharesLane) > 1;
}

std::string boardWithMoves(Random& random, int moves) { return writeBoard(Generator(random).boardWithMoves(moves)); }

int runGen(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--seed N", "--family NAME", "--moves K", "--list", "-o OUT"}, 0);
  const std::optional<std::uint64_t> moves = arguments.number("--moves", 1, INT32_MAX);
  if (!moves || arguments.has("--list")) return common::runGen(arguments, families());
  if (arguments.has("--family")) throw common::UsageError("give --moves or --family, not both");
  return common::writeTest(arguments, [&](Random& random) {
    if (*moves <= kMostMoves) return boardWithMoves(random, static_cast<int>(*moves));
    throw common::Error(
        common::concat("gridlock gen: no board needs ", *moves, " moves; the hardest needs ", kMostMoves),
        common::kNegativeResult);
  });
}

}  // namespace

std::vector<common::Family> families() {
  return {
      {"random", "any board of 3 to 13 blocks", [](Random& random) { return anyBoard(random, 3, 13); }},
      {"max", "time and memory: the most states to visit", mostStates, true},
      {"clear", "the way is clear at the start, so the answer is 1",
       [](Random& random) { return boardWithMoves(random, 1); }},
      {"long-slide", "a slide of 3 or 4 cells is one move",
       [](Random& random) { return mustStartWith(random, isLongSlide); }},
      {"shared-lane", "two blocks in one row or column",
       [](Random& random) { return mustStartWith(random, hasLaneMate); }},
      {"target-first", "the target must move before it leaves",
       [](Random& random) { return mustStartWith(random, movesTarget); }},
      {"sparse", "few blocks, so many solutions that are not shortest",
       [](Random& random) { return anyBoard(random, 2, 5); }},
      {"crowded", "14 to 16 blocks", [](Random& random) { return anyBoard(random, 14, 16); }},
      {"deep", "long solutions, of 20 to 25 moves",
       [](Random& random) { return boardWithMoves(random, random.between(20, 25)); }},
  };
}

common::Verb genVerb() { return {"gen", "make a test from a seed", kGenHelp, runGen}; }

}  // namespace gridlock
