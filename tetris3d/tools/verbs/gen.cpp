#include "tetris3d/tools/judge/problem.h"
#include "tetris3d/tools/verbs/verbs.h"

namespace tetris3d {
namespace {

constexpr std::string_view kGenHelp = R"(usage: tetris3d gen --seed N [--family NAME] [-o OUT]
       tetris3d gen --list

Prints one valid test. The same arguments always give the same test.

  --family NAME   the kind of test, from --list; random by default

example: tetris3d gen --seed 7 --family turns -o turns.in
)";

int runGen(const common::CommandLine& words) {
  return common::runGen(common::Arguments(words, {"--seed N", "--family NAME", "--list", "-o OUT"}, 0), families());
}

}  // namespace

common::Verb genVerb() { return {"gen", "make a test from a seed", kGenHelp, runGen}; }

}  // namespace tetris3d
