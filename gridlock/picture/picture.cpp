#include "gridlock/picture/picture.h"

#include <cstdlib>
#include <utility>

#include "common/toolkit/judge/check.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;

std::string titleOf(const Picture& picture, Move move) {
  return concat(picture.frames.size() - picture.secondStart, ": block ", picture.names[move.block], ' ',
                directionOf(picture.frames.back().board.blocks, move), ' ', std::abs(move.shift));
}

void addMove(Picture& picture, Move move, const std::string& title) {
  Board board = picture.frames.back().board;
  board.apply(move);
  picture.frames.push_back({title, board, move});
}

Move exitMove(const Picture& picture) {
  const Board& board = picture.frames.back().board;
  return {kTarget, board.moveToExit().shift + (board.exitIsAtEnd ? 1 : -1) * (board.blocks[kTarget].length - 1)};
}

bool solves(Board board, const Solution& solution) {
  for (const Move& move : solution) {
    if (collisionOf(board, move)) return false;
    board.apply(move);
  }
  return board.isSolved();
}

// The search slides a block as far as does no harm. A reader wants to see why it moves, so this takes back each cell
// that the later moves do not need, or leaves it to the block's next move.
Solution trimmed(const Board& board, Solution solution, Metric metric) {
  for (bool changed = metric == Metric::kMoves; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < solution.size(); ++i) {
      Solution shorter = solution;
      const int step = shorter[i].shift > 0 ? 1 : -1;
      shorter[i].shift -= step;
      std::size_t next = i + 1;
      while (next < shorter.size() && shorter[next].block != shorter[i].block) ++next;
      if (next < shorter.size()) shorter[next].shift += step;
      if (shorter[i].shift == 0 || !solves(board, shorter)) continue;
      solution = shorter;
      changed = true;
    }
  }
  return solution;
}

// The slide to the edge is drawn as the target's leaving.
void addSolution(Picture& picture, Solution moves) {
  if (!moves.empty() && moves.back().block == kTarget) moves.pop_back();
  for (const Move& move : moves) addMove(picture, move, titleOf(picture, move));
  addMove(picture, exitMove(picture),
          concat(picture.frames.size() - picture.secondStart, ": block ", picture.names[kTarget], " leaves"));
}

}  // namespace

std::vector<int> Frame::arrowPath() const {
  std::vector<int> path;
  if (!move) return path;
  const Block& block = board.blocks[move->block];
  const int step = move->shift > 0 ? 1 : -1;
  if (fault) {
    for (int cells = 1; !collisionOf(board, {move->block, cells * step}); ++cells)
      path.push_back(step > 0 ? block.end() - 1 + cells : block.position - cells);
  } else {
    const int tail = step > 0 ? block.position : block.end() - 1;
    for (int at = tail - move->shift; at != tail; at += step) path.push_back(at);
  }
  return path;
}

Cell exitOf(const Board& board) {
  return board.blocks[kTarget].cellAt(board.exitIsAtEnd ? board.laneLength(board.blocks[kTarget]) : -1);
}

Picture pictureOfSolution(const Puzzle& puzzle, const Solution& solution, std::size_t cost, Metric metric) {
  Picture picture{puzzle.names, {{"start", puzzle.board}}, {"The target is at the exit already."}};
  if (cost == 0) return picture;
  picture.caption = {concat("A shortest solution: ", describeCost(cost, metric), '.')};
  addSolution(picture, trimmed(puzzle.board, solution, metric));
  return picture;
}

Picture pictureOfAnswer(const Puzzle& puzzle, const Replay& replay, const common::Verdict& verdict,
                        const Solution& shortest, Metric metric) {
  Picture picture{puzzle.names, {{"start", puzzle.board}}, {common::describe(verdict)}, verdict.isOk()};
  const bool isWhole = replay.count == replay.firstMoves.size();
  if (isWhole && replay.isFinished) {
    addSolution(picture, replay.firstMoves);
  } else {
    for (const Move& move : replay.firstMoves) addMove(picture, move, titleOf(picture, move));
  }
  if (!isWhole) {
    picture.caption.push_back(concat("Only the first ", replay.firstMoves.size(), " moves are drawn."));
  } else if (replay.collision) {
    const std::string title =
        replay.blockedMove ? titleOf(picture, *replay.blockedMove) : concat(picture.frames.size(), ": the way is shut");
    picture.frames.push_back(
        {title, replay.board, replay.blockedMove.value_or(exitMove(picture)), replay.collision->cell});
  }
  if (replay.isFinished && verdict.outcome == common::Outcome::kWrongAnswer) {
    picture.caption.emplace_back("The answer is drawn first, and then a shortest solution.");
    picture.secondStart = picture.frames.size();
    picture.frames.push_back({"a shortest solution", puzzle.board});
    addSolution(picture, trimmed(puzzle.board, shortest, metric));
  }
  return picture;
}

}  // namespace gridlock
