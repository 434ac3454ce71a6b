#include "gridlock/judge/check.h"

#include <algorithm>

#include "common/toolkit/judge/answer_reader.h"
#include "gridlock/judge/reference.h"

namespace gridlock {
namespace {

using common::concat;
using common::Outcome;
using common::pluralized;
using common::Verdict;

Verdict wrong(std::string message) { return {Outcome::kWrongAnswer, std::move(message)}; }

Verdict replayAnswer(const Puzzle& puzzle, std::size_t optimum, std::string_view answer, Replay& replay) try {
  common::AnswerReader reader(answer);
  const std::int64_t count = reader.number("the number of moves");
  if (count < 1) return wrong(concat("the number of moves is ", count, ", but leaving takes at least 1"));
  for (std::int64_t i = 1; i < count; ++i) {
    const std::int64_t number = reader.number("the block of move ", i);
    const std::int64_t shift = reader.number("the shift of move ", i);
    const std::string fault = number < 1 || number > static_cast<std::int64_t>(puzzle.names.size())
                                  ? concat("there is no block ", number, ": the blocks are 1 to ", puzzle.names.size())
                                  : playOrExplain(replay, puzzle,
                                                  {static_cast<std::size_t>(number - 1),
                                                   static_cast<int>(std::clamp<std::int64_t>(shift, -kSide, kSide))});
    if (!fault.empty()) return wrong(concat("move ", i, " (", number, ' ', shift, "): ", fault));
  }
  replay.checkWayOut();
  if (replay.collision) {
    return wrong(concat("after ", pluralized(count - 1, "move"), ", the way out is still shut by ",
                        describeCollision(replay, puzzle)));
  }
  replay.isFinished = replay.play(replay.board.moveToExit());
  reader.expectEnd(pluralized(count - 1, "move"));
  if (replay.count > optimum) return wrong(describeTooLong(replay.count, optimum, Metric::kMoves));
  if (replay.count < optimum)
    return {Outcome::kFail,
            concat("the answer has ", pluralized(replay.count, "move"), ", but the solver needs ", optimum)};
  return {Outcome::kOk, pluralized(replay.count, "move")};
} catch (const common::FormatError& error) {
  return {Outcome::kWrongFormat, error.what()};
}

// Undoes each common mistake in turn. If the answer becomes right, that mistake explains it.
std::string explainMistake(const Puzzle& puzzle, std::size_t optimum, std::string_view answer) {
  common::AnswerReader reader(answer);
  std::vector<std::int64_t> given;
  for (std::int64_t number = 0; given.size() <= 2 * optimum && reader.tryNumber(number);) {
    given.push_back(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX));
  }
  if (!reader.atEnd() || given.size() % 2 == 0) return "";
  const auto isRightWith = [&](std::int64_t count, std::size_t moves, int addedToBlocks) {
    std::string text = concat(count);
    for (std::size_t i = 0; i < moves; ++i)
      text += concat(' ', given[2 * i + 1] + addedToBlocks, ' ', given[2 * i + 2]);
    Replay replay{puzzle.board};
    return replayAnswer(puzzle, optimum, text, replay).isOk();
  };
  const std::size_t moves = given.size() / 2;
  const bool endsWithTarget = moves > 0 && given[2 * moves - 1] == 1 && given[2 * moves] > 0;
  if (endsWithTarget && isRightWith(static_cast<std::int64_t>(moves), moves - 1, 0)) {
    return "; the last move, which takes the target out, is counted but must not be printed";
  }
  const std::vector<std::int64_t> forwards = given;
  for (const int sign : {1, -1}) {  // a path that is followed from the end may have its shifts turned too
    for (std::size_t i = 0; i < moves; ++i) {
      given[2 * i + 1] = forwards[2 * (moves - i) - 1];
      given[2 * i + 2] = sign * forwards[2 * (moves - i)];
    }
    if (moves > 1 && isRightWith(given[0], moves, 0))
      return "; the moves are printed backwards, from the last to the first";
  }
  given = forwards;
  if (isRightWith(given[0] + 1, moves, 0)) return "; the count must include the last move, which takes the target out";
  return isRightWith(given[0], moves, 1) ? "; it looks as if you number blocks from 0, but the first is 1" : "";
}

}  // namespace

std::string playOrExplain(Replay& replay, const Puzzle& puzzle, Move move) {
  if (move.shift == 0) return "a shift of 0 is not a move";
  if (replay.play(move)) return "";
  return concat("block ", puzzle.names[move.block], " slides ", directionOf(replay.board.blocks, move), " into ",
                describeCollision(replay, puzzle));
}

std::string describeCollision(const Replay& replay, const Puzzle& puzzle) {
  const auto [block, cell] = *replay.collision;
  if (!block && !replay.board.isWall(cell)) return "the edge of the board";
  return concat(block ? "block " + puzzle.names[*block] : "the wall", " at ", describe(cell));
}

std::string describeTooLong(std::size_t given, std::size_t best, Metric metric) {
  return concat(describeCost(given, metric), ", but ", best, best == 1 ? " is" : " are", " enough");
}

CheckedAnswer checkAnswer(const Puzzle& puzzle, std::size_t optimum, std::string_view answer) {
  CheckedAnswer checked{{puzzle.board}};
  checked.verdict = replayAnswer(puzzle, optimum, answer, checked.replay);
  if (!checked.verdict.isOk()) checked.verdict.message += explainMistake(puzzle, optimum, answer);
  return checked;
}

common::Checker makeChecker(common::Source test) {
  common::WordReader words(std::move(test));
  const Puzzle puzzle = numbered(readBoard(words));
  const std::size_t optimum = statementMoveCount(solveOrThrow(puzzle.board, words.name()));
  return [puzzle, optimum](std::string_view answer) { return checkAnswer(puzzle, optimum, answer).verdict; };
}

}  // namespace gridlock
