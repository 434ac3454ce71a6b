#include "common/io/output.h"
#include "gridlock/tools/judge/draw.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/running/search_messages.h"
#include "gridlock/tools/verbs/verbs.h"

namespace gridlock {
namespace {

constexpr std::string_view kShowHelp = R"(usage: gridlock show IN [ANSWER] [--svg FILE] [--animate] [OPTIONS]

Draws the board and each move of a shortest solution. With ANSWER, draws that
answer up to its first fault. IN may also be a board on a line, a grid or a
table of cars, and then ANSWER has moves such as B+3 A+4.

  --svg FILE          write an SVG picture; - is standard output
  --animate           make the SVG one board that plays the moves
  --start             draw the board alone, with no solution and no caption
  --target NAME       the block that must leave
  --board FIELD       the column or the key that has the board, in CSV or JSON
  --steps             slide the fewest cells, in any number of moves
  --size N            the side of the board, for a table of cars
  --memory-limit MB   for a board over 6x6, or --steps; by default up to 2048
  --time-limit SECONDS   then take the best solution found, though not proved
  --threads N         for a board over 6x6; by default, one for each core

Exit status: 0 drawn, 1 no solution or a faulty ANSWER, 2 bad input.

example: gridlock show gridlock.in gridlock.out
)";

void refuseClashingOptions(const common::Arguments& arguments) {
  if (arguments.has("--animate") && !arguments.has("--svg")) throw common::UsageError("--animate needs --svg FILE");
  if (arguments.has("--start") && (arguments.has("--animate") || arguments.files().size() > 1)) {
    throw common::UsageError("--start draws the board alone, so it takes no ANSWER and no --animate");
  }
}

int runShow(const common::CommandLine& words) {
  const common::Arguments arguments(words, withBoardOptions({"--svg FILE", "--animate", "--start", "--size N"}), 2);
  const std::optional<std::string> svgPath = arguments.value("--svg");
  refuseClashingOptions(arguments);
  const BoardOptions options(arguments);
  common::ShowInput files = common::readShowInput(arguments);
  const Input input = options.read(std::move(files.test));
  const auto solve = [&](const Finding& known) {
    Finding found = solveWithProgress(input.puzzle, input.name, options.solving, known);
    if (files.answer || isPrintable(found, options.solving)) return found;
    throw common::Error(common::concat(input.name, ": ", whyNotPrintable(input.puzzle, found, options.solving)));
  };
  const Picture picture = arguments.has("--start") ? pictureOfBoard(input.puzzle)
                                                   : pictureOf(input, files.answer, solve, options.solving.metric);
  if (svgPath) {
    common::writeOutput(*svgPath, arguments.has("--animate") ? drawAnimation(picture) : drawSheet(picture));
    if (!picture.isCorrect) common::os::report(picture.caption.front());
  } else {
    common::writeOutput("-", drawInTerminal(picture, common::Screen::ofStandardOutput()));
  }
  for (const std::string& note : input.notes) common::os::report(note);
  return picture.isCorrect ? common::kSuccess : common::kNegativeResult;
}

}  // namespace

common::Verb showVerb() {
  return {"show", "draw a board and its solution, or an answer and its fault", kShowHelp, runShow};
}

}  // namespace gridlock
