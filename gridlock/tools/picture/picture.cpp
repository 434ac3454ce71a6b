#include "gridlock/tools/picture/picture.h"

#include <cstdlib>

#include "gridlock/game/tidy.h"
#include "gridlock/tools/formats/results.h"

namespace gridlock {
namespace {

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

// A solution with the fewest cells cannot be trimmed.
Solution asDrawn(const Board& board, const Solution& solution, Metric metric) {
  return metric == Metric::kMoves ? trimmed(board, solution) : solution;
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

Picture pictureOfSolution(const Puzzle& puzzle, const Finding& found, std::size_t cost, Metric metric) {
  Picture picture{puzzle.names, {{"start", puzzle.board}}, {"The target is at the exit already."}};
  if (cost == 0) return picture;
  picture.caption = {found.isProved() ? concat("A shortest solution: ", describeCost(cost, metric), '.')
                                      : concat("A solution of ", describeUnproved(cost, found.atLeast, metric), '.')};
  addSolution(picture, asDrawn(puzzle.board, *found.solution, metric));
  return picture;
}

Picture pictureOfAnswer(const Puzzle& puzzle, const Replay& replay, const std::string& verdict, bool isCorrect) {
  Picture picture{puzzle.names, {{"start", puzzle.board}}, {verdict}, isCorrect};
  const bool isWhole = replay.keepsAllMoves();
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
  return picture;
}

void addShorter(Picture& picture, const Finding& found, Metric metric) {
  const Board start = picture.frames.front().board;
  const std::string title = found.isProved() ? "a shortest solution" : "a shorter solution";
  picture.caption.push_back(concat("The answer is drawn first, and then ", title, '.'));
  picture.secondStart = picture.frames.size();
  picture.frames.push_back({title, start});
  addSolution(picture, asDrawn(start, *found.solution, metric));
}

}  // namespace gridlock
