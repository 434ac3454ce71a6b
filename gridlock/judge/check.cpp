#include "gridlock/judge/check.h"

#include <algorithm>
#include <utility>

#include "common/toolkit/judge/answer_reader.h"
#include "gridlock/judge/reference.h"

namespace gridlock {
namespace {

using common::concat;
using common::counted;
using common::Outcome;
using common::Verdict;

Verdict wrong(std::string message) { return {Outcome::kWrongAnswer, std::move(message)}; }

std::string describeCollision(const Collision& collision) {
  if (!collision.block) return "the edge of the board";
  return concat("block ", *collision.block + 1, " at ", describe(collision.spot));
}

// Makes the move, or says why it cannot be made.
std::optional<std::string> play(Lot& lot, std::int64_t number, std::int64_t shift, Review& review) {
  if (number < 1 || number > static_cast<std::int64_t>(lot.blocks.size())) {
    return concat("there is no block ", number, ": the blocks are 1 to ", lot.blocks.size());
  }
  if (shift == 0) return "a shift of 0 is not a move";
  const Move move{static_cast<std::size_t>(number - 1),
                  static_cast<int>(std::clamp<std::int64_t>(shift, -kSide, kSide))};
  review.collision = collisionOf(lot, move);
  if (review.collision) {
    review.blockedMove = move;
    return concat("block ", number, " slides ", directionOf(lot.blocks, move), " into ",
                  describeCollision(*review.collision));
  }
  lot.apply(move);
  if (++review.legalMoves <= Review::kMostMovesKept) review.firstMoves.push_back(move);
  return std::nullopt;
}

Verdict replay(Lot lot, std::size_t optimum, std::string_view answer, Review& review) try {
  common::AnswerReader reader(answer);
  const std::int64_t count = reader.number("the number of moves");
  if (count < 1) return wrong(concat("the number of moves is ", count, ", but leaving takes at least 1"));
  for (std::int64_t i = 1; i < count; ++i) {
    const std::int64_t number = reader.number("the block of move ", i);
    const std::int64_t shift = reader.number("the shift of move ", i);
    if (const std::optional<std::string> fault = play(lot, number, shift, review)) {
      return wrong(concat("move ", i, " (", number, ' ', shift, "): ", *fault));
    }
  }
  review.collision = collisionOf(lot, lot.lastMove());
  if (review.collision) {
    return wrong(concat("after ", counted(count - 1, "move"), ", the way out is still shut by ",
                        describeCollision(*review.collision)));
  }
  review.targetLeaves = true;
  reader.expectEnd(counted(count - 1, "move"));
  const std::size_t moves = review.legalMoves + 1;
  if (moves > optimum) return wrong(concat(moves, " moves, but ", optimum, optimum == 1 ? " is" : " are", " enough"));
  if (moves < optimum)
    return {Outcome::kFail, concat("the answer has ", counted(moves, "move"), ", but the solver needs ", optimum)};
  return {Outcome::kOk, counted(moves, "move")};
} catch (const common::FormatError& error) {
  return {Outcome::kWrongFormat, error.what()};
}

// Undoes each usual slip in turn. If the answer becomes right, that slip explains it.
std::string usualSlip(const Lot& lot, std::size_t optimum, std::string_view answer) {
  common::AnswerReader reader(answer);
  std::vector<std::int64_t> given;
  for (std::int64_t number = 0; given.size() <= 2 * optimum && reader.tryNumber(number);) {
    given.push_back(std::min<std::int64_t>(number, INT32_MAX));
  }
  if (!reader.atEnd() || given.size() % 2 == 0) return "";
  const auto isRightWith = [&](std::int64_t count, std::size_t moves, int addedToBlocks) {
    std::string text = concat(count);
    for (std::size_t i = 0; i < moves; ++i)
      text += concat(' ', given[2 * i + 1] + addedToBlocks, ' ', given[2 * i + 2]);
    Review unused;
    return replay(lot, optimum, text, unused).isOk();
  };
  const std::size_t moves = given.size() / 2;
  const bool endsWithTarget = moves > 0 && given[2 * moves - 1] == 1 && given[2 * moves] > 0;
  if (endsWithTarget && isRightWith(static_cast<std::int64_t>(moves), moves - 1, 0)) {
    return "; the last move, which takes the target out, is counted but must not be printed";
  }
  if (isRightWith(given[0] + 1, moves, 0)) return "; the count must include the last move, which takes the target out";
  return isRightWith(given[0], moves, 1) ? "; it looks as if you number blocks from 0, but the first is 1" : "";
}

}  // namespace

Review reviewAnswer(const Lot& lot, std::size_t optimum, std::string_view answer) {
  Review review;
  review.verdict = replay(lot, optimum, answer, review);
  if (!review.verdict.isOk()) review.verdict.message += usualSlip(lot, optimum, answer);
  return review;
}

common::Checker makeChecker(common::Source test) {
  common::Words words(std::move(test));
  const Board board = readBoard(words);
  const std::size_t optimum = solveOrRefuse(board, words.name()).size() + 1;
  return [lot = lotOf(board), optimum](std::string_view answer) { return reviewAnswer(lot, optimum, answer).verdict; };
}

}  // namespace gridlock
