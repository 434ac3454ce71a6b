#include <utility>

#include "common/toolkit/cli/output.h"
#include "gridlock/picture/story.h"
#include "gridlock/verbs/solve.h"
#include "gridlock/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kShowHelp = R"(usage: gridlock show IN [ANSWER] [--svg FILE] [--animate]

Draws the board and each move of a shortest solution. With ANSWER, draws that
answer up to its first fault. IN may also be in the 36-character notation.

  --svg FILE   write an SVG picture; - is standard output
  --animate    make the SVG one board that plays the moves

Exit status: 0 drawn, 1 no solution or a faulty ANSWER, 2 bad input.

example: gridlock show gridlock.in gridlock.out
)";

int runShow(const common::CommandLine& words) {
  const common::Arguments arguments(words, {"--svg FILE", "--animate"}, 2);
  const std::optional<std::string> svgPath = arguments.value("--svg");
  if (arguments.has("--animate") && !svgPath) throw common::UsageError("--animate needs --svg FILE");
  auto [test, answer] = common::readShowInput(arguments);
  const Input input = readEitherFormat(std::move(test));
  if (answer && !input.puzzle.letters.empty()) {
    throw common::UsageError("an ANSWER names blocks by number, so IN must be in the statement's format");
  }
  const Story story = storyOf(input.puzzle, answer);
  if (svgPath) {
    common::writeOutput(*svgPath, arguments.has("--animate") ? drawAnimation(story) : drawSheet(story));
    if (!story.endsWell) common::os::report(story.caption.front());
  } else {
    common::writeOutput("-", drawInTerminal(story, common::Screen::ofStandardOutput()));
  }
  common::os::report(input.note);
  return story.endsWell ? common::kSuccess : common::kNegativeResult;
}

}  // namespace

common::Verb showVerb() {
  return {"show", "draw a board and its solution, or an answer and its fault", kShowHelp, runShow};
}

}  // namespace gridlock
