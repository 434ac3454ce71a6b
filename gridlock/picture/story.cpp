#include "gridlock/picture/story.h"

#include "common/toolkit/judge/check.h"
#include "gridlock/formats/statement.h"
#include "gridlock/judge/check.h"
#include "gridlock/solver/search.h"

namespace gridlock {
namespace {

using common::concat;

std::string titleOf(const Story& story, Move move) {
  return concat(story.frames.size() - story.secondStart, ": block ", story.names[move.block], ' ',
                directionOf(story.frames.back().board, move), ' ', std::abs(move.shift));
}

void addMove(Story& story, Move move, const std::string& title) {
  Board board = story.frames.back().board;
  board.apply(move);
  story.frames.push_back({title, board, move, std::nullopt});
}

Move exitMove(const Story& story) { return {kTarget, kSide - 1 - story.frames.back().board.blocks[kTarget].position}; }

void addExit(Story& story) {
  addMove(story, exitMove(story),
          concat(story.frames.size() - story.secondStart, ": block ", story.names[kTarget], " leaves"));
}

bool solves(Board board, const Solution& solution) {
  for (const Move& move : solution) {
    if (collisionOf(board, move)) return false;
    board.apply(move);
  }
  return !collisionOf(board, {kTarget, kSide - board.blocks[kTarget].end()});
}

// The search slides a block as far as does no harm. A reader wants to see why it moves, so this takes back each cell
// that the later moves do not need.
Solution trimmed(const Board& board, Solution solution) {
  for (std::size_t i = 0; i < solution.size();) {
    Solution shorter = solution;
    const int step = shorter[i].shift > 0 ? 1 : -1;
    shorter[i].shift -= step;
    std::size_t next = i + 1;
    while (next < shorter.size() && shorter[next].block != shorter[i].block) ++next;
    if (next < shorter.size()) shorter[next].shift += step;
    // Each change lessens the total of the slides, or moves a cell of it later, so this ends.
    i = solves(board, shorter) ? 0 : i + 1;
    if (i == 0) solution = shorter;
  }
  return solution;
}

void addSolution(Story& story, const Solution& solution) {
  for (const Move& move : trimmed(story.frames.back().board, solution)) addMove(story, move, titleOf(story, move));
  addExit(story);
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
        {title, story.frames.back().board, review.blockedMove.value_or(exitMove(story)), review.collision->cell});
  } else if (review.targetLeaves) {
    addExit(story);
  }
}

}  // namespace

std::vector<int> Frame::arrowPath() const {
  std::vector<int> path;
  if (!move) return path;
  const Block& block = board.blocks[move->block];
  const int step = move->shift > 0 ? 1 : -1;
  if (fault) {
    for (int at = step > 0 ? block.end() : block.position - 1; at >= 0 && at < kSide; at += step) {
      if ((board.occupied() & common::bit(block.laneCell(at))) != 0) break;
      path.push_back(at);
    }
  } else {
    const int tail = step > 0 ? block.position : block.end() - 1;
    for (int at = tail - move->shift; at != tail; at += step) path.push_back(at);
  }
  return path;
}

Story storyOf(const Puzzle& puzzle, const std::optional<std::string>& answer) {
  Story story;
  const Board& board = puzzle.board;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    story.names.push_back(puzzle.letters.empty() ? concat(i + 1) : concat(puzzle.letters[i]));
  }
  story.frames.push_back({"start", board, std::nullopt, std::nullopt});
  const std::optional<Solution> solution = Search().solve(board);
  if (!solution) {
    story.caption = {"This board has no solution."};
    story.endsWell = false;
  } else if (answer) {
    const Review review = reviewAnswer(board, solution->size() + 1, *answer);
    addAnswer(story, review);
    if (review.targetLeaves && review.legalMoves > solution->size()) {
      story.caption.emplace_back("The answer is drawn first, and then a shortest solution.");
      story.secondStart = story.frames.size();
      story.frames.push_back({"a shortest solution", board, std::nullopt, std::nullopt});
      addSolution(story, *solution);
    }
  } else if (!puzzle.letters.empty() && board.blocks[kTarget].end() == kSide) {
    story.caption = {"The target is at the exit already."};  // the notation counts no move for that
  } else {
    story.caption = {concat("A shortest solution: ", common::counted(solution->size() + 1, "move"), '.')};
    addSolution(story, *solution);
  }
  return story;
}

}  // namespace gridlock
