#include "gridlock/tools/formats/puzzle.h"
#include "gridlock/tools/judge/problem.h"
#include "gridlock/tools/making/board_maker.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kGenHelp = R"(usage: gridlock gen --seed N [--family NAME] [-o OUT]
       gridlock gen --seed N --moves K [-o OUT]
       gridlock gen --list

Prints one valid test. The same arguments always give the same test.

  --family NAME   the kind of test, from --list; random by default
  --moves K       a board whose answer is exactly K, from 1 to 51. Up to 30
                  takes moments, and more may take half a minute.

example: gridlock gen --seed 7 --moves 20 -o hard.in
)";

int runGen(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--seed N", "--family NAME", "--moves K", "--list", "-o OUT"}, 0);
  const std::optional<std::uint64_t> moves = arguments.number("--moves", 1, INT32_MAX);
  if (!moves || arguments.has("--list")) return common::runGen(arguments, families());
  if (arguments.has("--family")) throw common::UsageError("give --moves or --family, not both");
  return common::writeTest(arguments, [&](common::Random& random) {
    if (*moves <= kMaxMoves) return writeBoard(BoardMaker(random).boardWithMoves(static_cast<int>(*moves)));
    throw common::Error(
        common::concat("gridlock gen: no board needs ", *moves, " moves; the hardest needs ", kMaxMoves),
        common::kNegativeResult);
  });
}

}  // namespace

common::Verb genVerb() { return {"gen", "make a test from a seed", kGenHelp, runGen}; }

}  // namespace gridlock
