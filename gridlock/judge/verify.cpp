#include "gridlock/judge/verify.h"

#include <algorithm>
#include <cstdlib>

#include "gridlock/formats/line.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

using common::concat;

// A table of moves has a header, and "B,-3" for B-3.
WrittenMove takeMoveFor(const Puzzle& puzzle, std::string_view& text) {
  WrittenMove move = takeMove(text);
  if (!puzzle.text.empty()) return move;
  while (common::inLowerCase(move.word) == "car" || common::inLowerCase(move.word) == "move") move = takeMove(text);
  if (std::count(puzzle.names.begin(), puzzle.names.end(), move.word) == 0) return move;
  const std::string shift = takeMove(text).word;
  return parseMove(concat(move.word, common::isDigit(shift[0]) ? "+" : "", shift));
}

// Makes the move, or says why it cannot be made. Cells beyond the exit are taken off `written`.
std::string playWritten(WrittenMove& written, const Puzzle& puzzle, Replay& replay, bool& hasLeft) {
  if (written.direction == 0) return "expected a move such as B+3 or BD3";
  const auto name = std::find(puzzle.names.begin(), puzzle.names.end(), written.name);
  if (name == puzzle.names.end()) return "there is no block " + common::inQuotes(written.name);
  if (hasLeft) return "the target has left already";
  const bool isBackward = written.direction == '-' || written.direction == 'U' || written.direction == 'L';
  const Move move{static_cast<std::size_t>(name - puzzle.names.begin()), isBackward ? -written.cells : written.cells};
  const bool isVertical = replay.board.blocks[move.block].vertical;
  if (common::isLetter(written.direction) && isVertical != (written.direction == 'U' || written.direction == 'D')) {
    return concat("block ", *name, " slides only ", isVertical ? "up and down" : "left and right");
  }
  const Move toExit = replay.board.moveToExit();
  hasLeft = move.block == kTarget && isBackward != replay.board.exitIsAtEnd && written.cells > std::abs(toExit.shift);
  if (!hasLeft) return playOrExplain(replay, puzzle, move);
  written.cells = std::abs(toExit.shift);
  return toExit.shift == 0 ? "" : playOrExplain(replay, puzzle, toExit);
}

}  // namespace

CheckedAnswer verify(const Puzzle& puzzle, std::string_view answer, std::optional<std::size_t> best, Metric metric) {
  CheckedAnswer checked{{puzzle.board}, {common::Outcome::kWrongAnswer, ""}};
  auto& [replay, verdict, given, hasIllegalMove] = checked;
  std::size_t number = 0;
  bool hasLeft = false;
  for (WrittenMove move; !(move = takeMoveFor(puzzle, answer)).word.empty();) {
    ++number;
    const std::string fault = hasIllegalMove ? "" : playWritten(move, puzzle, replay, hasLeft);
    if (!fault.empty()) verdict.message = concat("move ", number, ", ", common::inQuotes(move.word), ": ", fault);
    hasIllegalMove = !verdict.message.empty();
    given += metric == Metric::kCells ? static_cast<std::size_t>(move.cells) : move.direction != 0 ? 1 : 0;
  }
  if (hasIllegalMove) return checked;
  replay.isFinished = replay.board.isSolved();
  const bool onlyDrivesOut = number == 1 && replay.count == 0;  // a target that starts at the edge may do that
  if (!best) {
    verdict = {number == 0 ? common::Outcome::kOk : common::Outcome::kWrongAnswer, "the board has no solution"};
  } else if (!replay.isFinished) {
    verdict.message = replay.isWayOutClear() ? "the way is clear, but the target has not moved to the exit"
                                             : "the way out is still shut by " + describeCollision(replay, puzzle);
  } else if (given > *best && !onlyDrivesOut) {
    verdict.message = describeTooLong(given, *best, metric);
  } else {
    verdict = {common::Outcome::kOk, describeCost(given, metric)};
  }
  return checked;
}

const char* verdictNameOf(const CheckedAnswer& answer) {
  if (answer.verdict.isOk()) return "ok";
  return answer.hasIllegalMove ? "illegal" : answer.replay.isFinished ? "long" : "unfinished";
}

std::string writeVerification(const Puzzle& puzzle, const CheckedAnswer& answer, std::optional<std::size_t> best) {
  return concat(verdictNameOf(answer), ' ', writeCount(answer.given), ' ', writeCount(best), ' ', puzzle.text,
                answer.replay.isFinished ? "" : ' ' + answer.verdict.message, '\n');
}

}  // namespace gridlock
