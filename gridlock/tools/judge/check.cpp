#include "gridlock/tools/judge/check.h"

#include <algorithm>

#include "common/tools/judge/answer_reader.h"
#include "gridlock/tools/judge/reference.h"

namespace gridlock {
namespace {

using common::Outcome;
using common::pluralized;
using common::Verdict;

Verdict wrong(std::string message) { return {Outcome::kWrongAnswer, std::move(message)}; }

// Makes the move, or says why it cannot be made.
std::string playNumbered(Replay& replay, const Puzzle& puzzle, std::int64_t number, std::int64_t shift) {
  if (number < 1 || number > static_cast<std::int64_t>(puzzle.names.size())) {
    return concat("there is no block ", number, ": the blocks are 1 to ", puzzle.names.size());
  }
  const auto cells = static_cast<int>(std::clamp<std::int64_t>(shift, -kSide, kSide));
  return playOrExplain(replay, puzzle, {static_cast<std::size_t>(number - 1), cells});
}

Verdict replayAnswer(const Puzzle& puzzle, std::size_t optimum, std::string_view answer, Replay& replay) try {
  common::AnswerReader reader(answer);
  const std::int64_t count = reader.number("the number of moves");
  if (count < 1) return wrong(concat("the number of moves is ", count, ", but leaving takes at least 1"));
  for (std::int64_t i = 1; i < count; ++i) {
    const std::int64_t number = reader.number("the block of move ", i);
    const std::int64_t shift = reader.number("the shift of move ", i);
    const std::string fault = playNumbered(replay, puzzle, number, shift);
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

// A legal answer that is too long, with every shift of one cell, and a block that goes on the same way.
bool movesCellByCell(const Replay& replay) {
  const Solution& moves = replay.firstMoves;
  if (!replay.isFinished || moves.size() < 3) return false;
  const auto printedEnd = moves.end() - 1;
  const auto isOneCell = [](const Move& move) { return move.shift == 1 || move.shift == -1; };
  const auto isRepeated = [&](const Move& move) {
    const auto isSame = [&](const Move& other) { return other.block == move.block && other.shift == move.shift; };
    return std::count_if(moves.begin(), printedEnd, isSame) > 1;
  };
  return std::all_of(moves.begin(), printedEnd, isOneCell) && std::any_of(moves.begin(), printedEnd, isRepeated);
}

// An answer as its numbers.
struct Numbers {
  using Line = std::pair<std::int64_t, std::int64_t>;  // a block and its shift

  std::int64_t count = 0;
  std::vector<Line> lines;

  Numbers reversed() const { return {count, {lines.rbegin(), lines.rend()}}; }
  Numbers withChange(int addedToBlocks, int factorOfShifts) const {
    Numbers changed = *this;
    for (Line& line : changed.lines) line = {line.first + addedToBlocks, line.second * factorOfShifts};
    return changed;
  }
};

// Nothing if it is malformed, or too long for one of the mistakes below to explain.
std::optional<Numbers> numbersOf(std::string_view answer, std::size_t optimum) {
  common::AnswerReader reader(answer);
  std::vector<std::int64_t> given;
  for (std::int64_t number = 0; given.size() <= 2 * optimum && reader.tryNumber(number);) {
    given.push_back(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX));
  }
  if (!reader.atEnd() || given.size() % 2 == 0) return std::nullopt;
  Numbers numbers{given[0], {}};
  for (std::size_t i = 1; i < given.size(); i += 2) numbers.lines.emplace_back(given[i], given[i + 1]);
  return numbers;
}

// Undoes each common mistake in turn. If the answer becomes right, that mistake explains it.
std::string explainMistake(const Puzzle& puzzle, std::size_t optimum, const Numbers& given) {
  const auto isRight = [&](const Numbers& numbers) {
    std::string text = concat(numbers.count);
    for (const auto& [block, shift] : numbers.lines) text += concat(' ', block, ' ', shift);
    Replay replay{puzzle.board};
    return replayAnswer(puzzle, optimum, text, replay).isOk();
  };
  const std::vector<Numbers::Line>& lines = given.lines;
  const bool endsWithTarget = !lines.empty() && lines.back().first == 1 && lines.back().second > 0;
  if (endsWithTarget && isRight({static_cast<std::int64_t>(lines.size()), {lines.begin(), lines.end() - 1}})) {
    return "; the last move, which takes the target out, is counted but must not be printed";
  }
  if (isRight(given.withChange(0, -1))) return "; it looks as if your signs are flipped: up and left are negative";
  // A path that is followed from the end may have its shifts turned too.
  if (isRight(given.reversed()) || isRight(given.reversed().withChange(0, -1))) {
    return "; the moves are printed backwards, from the last to the first";
  }
  if (isRight({given.count + 1, lines})) return "; the count must include the last move, which takes the target out";
  return isRight(given.withChange(1, 1)) ? "; it looks as if you number blocks from 0, but the first is 1" : "";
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
  if (checked.verdict.isOk()) return checked;
  const std::optional<Numbers> numbers = numbersOf(answer, optimum);
  std::string hint = numbers ? explainMistake(puzzle, optimum, *numbers) : "";
  if (hint.empty() && checked.replay.count > optimum && movesCellByCell(checked.replay)) {
    hint = "; it looks as if you move one cell at a time, but a slide of any length is one move";
  }
  checked.verdict.message += hint;
  return checked;
}

common::Checker makeChecker(common::Source test) {
  common::WordReader words(std::move(test));
  const Puzzle puzzle = numbered(readBoard(words));
  const std::size_t optimum = statementMoveCount(solveOrThrow(puzzle.board, words.name()));
  return [puzzle, optimum](std::string_view answer) { return checkAnswer(puzzle, optimum, answer).verdict; };
}

}  // namespace gridlock
