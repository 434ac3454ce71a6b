#include "gridlock/picture/story.h"

#include <cstdlib>
#include <utility>

#include "common/io/decode.h"
#include "common/toolkit/judge/check.h"
#include "gridlock/formats/statement.h"
#include "gridlock/judge/verify.h"
#include "gridlock/solver/any_board.h"

namespace gridlock {
namespace {

using common::concat;

std::string titleOf(const Story& story, Move move) {
  return concat(story.frames.size() - story.secondStart, ": block ", story.names[move.block], ' ',
                directionOf(story.frames.back().lot.blocks, move), ' ', std::abs(move.shift));
}

void addMove(Story& story, Move move, const std::string& title) {
  Lot lot = story.frames.back().lot;
  lot.apply(move);
  story.frames.push_back({title, lot, move, std::nullopt});
}

Move exitMove(const Story& story) {
  const Lot& lot = story.frames.back().lot;
  return {kTarget, lot.lastMove().shift + (lot.exitIsAhead ? 1 : -1) * (lot.blocks[kTarget].length - 1)};
}

void addExit(Story& story) {
  addMove(story, exitMove(story),
          concat(story.frames.size() - story.secondStart, ": block ", story.names[kTarget], " leaves"));
}

bool solves(Lot lot, const Solution& solution) {
  for (const Move& move : solution) {
    if (collisionOf(lot, move)) return false;
    lot.apply(move);
  }
  return !collisionOf(lot, lot.lastMove());
}

// The search slides a block as far as does no harm. A reader wants to see why it moves, so this takes back each cell
// that the later moves do not need, or leaves it to the block's next move.
Solution trimmed(const Lot& lot, Solution solution) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < solution.size(); ++i) {
      Solution shorter = solution;
      const int step = shorter[i].shift > 0 ? 1 : -1;
      shorter[i].shift -= step;
      std::size_t next = i + 1;
      while (next < shorter.size() && shorter[next].block != shorter[i].block) ++next;
      if (next < shorter.size()) shorter[next].shift += step;
      if (shorter[i].shift == 0 || !solves(lot, shorter)) continue;
      solution = shorter;
      changed = true;
    }
  }
  return solution;
}

void addSolution(Story& story, const Solution& solution) {
  for (const Move& move : solution) addMove(story, move, titleOf(story, move));
  addExit(story);
}

// Draws the slide to the edge as the target's leaving, and skips what `batch` prints before the moves.
Review reviewNamedMoves(const Puzzle& puzzle, std::string_view answer, std::size_t best, Metric metric) {
  const std::size_t board = puzzle.text.empty() ? std::string_view::npos : answer.find(puzzle.text);
  if (board != std::string_view::npos) answer.remove_prefix(board + puzzle.text.size());
  Review review = verify(puzzle, answer, best, metric).review;
  if (review.targetLeaves && review.legalMoves == review.firstMoves.size() && review.legalMoves > 0 &&
      review.firstMoves.back().block == kTarget) {
    review.firstMoves.pop_back();
    --review.legalMoves;
  }
  return review;
}

void addAnswer(Story& story, const Review& review) {
  story.caption = {common::describe(review.verdict)};
  story.endsWell = review.verdict.isOk();
  for (const Move& move : review.firstMoves) addMove(story, move, titleOf(story, move));
  if (review.legalMoves > review.firstMoves.size()) {
    story.caption.push_back(concat("Only the first ", review.firstMoves.size(), " moves are drawn."));
  } else if (review.collision) {
    const std::string title = review.blockedMove ? titleOf(story, *review.blockedMove)
                                                 : concat(story.frames.size() - story.secondStart, ": the way is shut");
    story.frames.push_back(
        {title, story.frames.back().lot, review.blockedMove.value_or(exitMove(story)), review.collision->spot});
  } else if (review.targetLeaves) {
    addExit(story);
  }
}

}  // namespace

std::vector<int> Frame::arrowPath() const {
  std::vector<int> path;
  if (!move) return path;
  const Block& block = lot.blocks[move->block];
  const int step = move->shift > 0 ? 1 : -1;
  if (fault) {
    for (int cells = 1; !collisionOf(lot, {move->block, cells * step}); ++cells)
      path.push_back(step > 0 ? block.end() - 1 + cells : block.position - cells);
  } else {
    const int tail = step > 0 ? block.position : block.end() - 1;
    for (int at = tail - move->shift; at != tail; at += step) path.push_back(at);
  }
  return path;
}

Spot exitOf(const Lot& lot) {
  return spotOf(lot.blocks[kTarget], lot.exitIsAhead ? lot.laneLength(lot.blocks[kTarget]) : -1);
}

Story storyOf(const Input& input, const std::optional<Solution>& solution, const std::optional<std::string>& answer,
              Metric metric) {
  const Lot& lot = input.puzzle.lot;
  Story story{input.puzzle.names, {{"start", lot, std::nullopt, std::nullopt}}, 0, {}};
  if (!solution) {
    story.caption = {"This board has no solution."};
    story.endsWell = false;
    return story;
  }
  const bool isStatement = input.format == Format::kStatement;
  const std::size_t best = isStatement ? solution->size() + 1 : costOf(withLastMove(lot, *solution), metric);
  const Solution shortest = metric == Metric::kMoves ? trimmed(lot, *solution) : *solution;
  if (answer) {
    const Review review = isStatement ? reviewAnswer(lot, best, *answer)
                                      : reviewNamedMoves(input.puzzle, common::decodeText(*answer), best, metric);
    addAnswer(story, review);
    if (review.targetLeaves && review.verdict.outcome == common::Outcome::kWrongAnswer) {
      story.caption.emplace_back("The answer is drawn first, and then a shortest solution.");
      story.secondStart = story.frames.size();
      story.frames.push_back({"a shortest solution", lot, std::nullopt, std::nullopt});
      addSolution(story, shortest);
    }
  } else if (best == 0) {
    story.caption = {"The target is at the exit already."};
  } else {
    story.caption = {
        concat("A shortest solution: ", common::counted(best, metric == Metric::kMoves ? "move" : "cell"), '.')};
    addSolution(story, shortest);
  }
  return story;
}

}  // namespace gridlock
