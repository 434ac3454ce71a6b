#include "tests/hunt/hunt.h"

namespace hunt {
namespace {

using namespace gridlock;

constexpr int kRows = 3;

void askInEachMetric(const Board& board, const Distances& distances, std::size_t position, bool asksSweeps,
                     common::Random& random) {
  for (const Metric metric : {Metric::kMoves, Metric::kCells}) {
    Questions questions(board, distances, position, metric);
    questions.askChains(random);
    if (asksSweeps) questions.askSweeps();
  }
}

// Positions that reach one another are asked about together, when the one with the least key comes up.
void askAboutCluster(const Board& board, common::Random& random, Tally& tally) {
  const std::optional<Distances> distances = Distances::from(board, SIZE_MAX, keyOf(board));
  if (!distances) return;
  for (std::size_t position = 0; position < distances->size(); ++position) {
    const int moves = distances->at(position, Metric::kMoves);
    // With no solution there is none to miss, so one position stands for all.
    if (moves == 0 || (moves == kNoSolution && position > 0)) continue;
    // The sweeps take most of the time, and have little to cut in a short solution.
    const bool asksSweeps = moves >= 4 || moves == kNoSolution;
    ++tally.positions;
    if (moves == kNoSolution) ++tally.unsolvable;
    if (asksSweeps) ++tally.swept;
    for (const Board& taken : {board, turned(board)}) askInEachMetric(taken, *distances, position, asksSweeps, random);
  }
}

// Fills the cells from this one on in reading order, in every way.
void fillFrom(int index, Board& board, const std::function<void()>& visit) {
  if (index == kRows * board.columns) return visit();
  fillFrom(index + 1, board, visit);
  for (const bool vertical : {false, true}) {
    Block block = blockAt(vertical, index / board.columns, index % board.columns, 2);
    for (; block.end() <= board.laneLength(block) && !board.overlapOf(block); ++block.length) {
      board.blocks.push_back(block);
      fillFrom(index + 1, board, visit);
      board.blocks.pop_back();
    }
  }
}

}  // namespace

void tryEveryNarrowBoard(int columns, std::size_t part, std::size_t parts, Tally& tally) {
  Board board{{}, kRows, columns};
  common::Random random(1);
  std::size_t filled = 0;
  fillFrom(0, board, [&] {
    ++filled;
    if (filled % parts != part) return;
    for (std::size_t target = 0; target < board.blocks.size(); ++target) {
      Board withTarget = board;
      std::swap(withTarget.blocks[kTarget], withTarget.blocks[target]);
      askAboutCluster(withTarget, random, tally);
    }
  });
}

}  // namespace hunt
