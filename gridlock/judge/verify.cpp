#include "gridlock/judge/verify.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "gridlock/formats/line.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

using common::concat;

struct WrittenMove {
  std::string word;
  std::string name = {};
  char way = 0;  // + or -, U, D, L or R; 0 if the word is no move
  int cells = 0;
};

// Skips the keys of JSON and the header of a table, and joins a table's "B,-3". The word is empty at the end.
WrittenMove takeMove(std::string_view& text, const Puzzle& puzzle) {
  const bool isTable = puzzle.text.empty();
  WrittenMove move{std::string(takeField(text))};
  const auto isHeader = [&] {
    return common::inLowerCase(move.word) == "car" || common::inLowerCase(move.word) == "move";
  };
  while (!move.word.empty() && (text.substr(0, 2) == "\":" || (isTable && isHeader()))) move.word = takeField(text);
  if (isTable && std::count(puzzle.names.begin(), puzzle.names.end(), move.word) > 0) {
    const std::string_view shift = takeField(text);
    move.word += concat(!shift.empty() && common::isDigit(shift.front()) ? "+" : "", shift);
  }
  const std::size_t sign = move.word.find_last_not_of("0123456789");
  if (sign == std::string::npos || sign == 0 || sign + 1 == move.word.size()) return move;
  const char way = common::inUpperCase({move.word[sign]})[0];
  if (std::string_view("+-UDLR").find(way) == std::string_view::npos) return move;
  int cells = 1000;  // stays if the number is too large
  std::from_chars(&move.word[sign + 1], move.word.data() + move.word.size(), cells);
  return {move.word, move.word.substr(0, sign), way, std::min(cells, 1000)};
}

// Makes the move, or says why it cannot be made. Cells beyond the exit are taken off `written`.
std::string playWritten(WrittenMove& written, const Puzzle& puzzle, Replay& replay, bool& hasLeft) {
  if (written.way == 0) return "expected a move such as B+3 or BD3";
  const auto name = std::find(puzzle.names.begin(), puzzle.names.end(), written.name);
  if (name == puzzle.names.end()) return "there is no block " + common::inQuotes(written.name);
  if (hasLeft) return "the target has left already";
  const bool isBackward = written.way == '-' || written.way == 'U' || written.way == 'L';
  const Move move{static_cast<std::size_t>(name - puzzle.names.begin()), isBackward ? -written.cells : written.cells};
  const bool isVertical = replay.board.blocks[move.block].vertical;
  if (common::isLetter(written.way) && isVertical != (written.way == 'U' || written.way == 'D')) {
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
  for (WrittenMove move; !(move = takeMove(answer, puzzle)).word.empty();) {
    ++number;
    const std::string fault = hasIllegalMove ? "" : playWritten(move, puzzle, replay, hasLeft);
    if (!fault.empty()) verdict.message = concat("move ", number, ", ", common::inQuotes(move.word), ": ", fault);
    hasIllegalMove = !verdict.message.empty();
    given += metric == Metric::kCells ? static_cast<std::size_t>(move.cells) : move.way != 0 ? 1 : 0;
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

std::string writeVerification(const Puzzle& puzzle, const CheckedAnswer& answer, std::optional<std::size_t> best) {
  const bool isFinished = answer.replay.isFinished;
  const char* name = answer.verdict.isOk()   ? "ok"
                     : answer.hasIllegalMove ? "illegal"
                     : isFinished            ? "long"
                                             : "unfinished";
  return concat(name, ' ', writeCount(answer.given), ' ', writeCount(best), ' ', puzzle.text,
                isFinished ? "" : ' ' + answer.verdict.message, '\n');
}

}  // namespace gridlock
