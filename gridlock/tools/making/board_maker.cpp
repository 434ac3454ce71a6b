#include "gridlock/tools/making/board_maker.h"

#include <algorithm>

#include "gridlock/game/replay.h"
#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/making/guarantees.h"

namespace gridlock {

constexpr std::size_t kMaxPositions = 8000;  // layouts with more positions are slow to search, and seldom hard

// Gives up after a while, since there may be no room.
void BoardMaker::addBlocks(Board& board, std::size_t wanted) {
  constexpr int kMaxTries = 500;
  constexpr std::size_t kMinOnlyCars = 15;  // among so many blocks, a truck seldom leaves room to move
  for (int tries = 0; tries < kMaxTries && board.blocks.size() < wanted; ++tries) {
    const int length = wanted < kMinOnlyCars && random_.oneIn(4) ? 3 : 2;
    const Block block{random_.oneIn(2), random_.between(0, kSide - 1), random_.between(0, kSide - length), length};
    if (!board.overlapOf(block) && guaranteeBrokenBy(block, board.blocks) == nullptr) board.blocks.push_back(block);
  }
}

// The target starts at the edge, so the layout is solvable, and so is every position that it can reach.
Board BoardMaker::randomLayout(int blocks) {
  while (true) {
    Board board{{Block{false, kExitRow, kSide - 2, 2}}};
    addBlocks(board, static_cast<std::size_t>(blocks));
    if (board.blocks.size() == static_cast<std::size_t>(blocks)) return board;
  }
}

Board BoardMaker::positionAt(int distance, const Cluster& cluster) {
  std::vector<Board> positions = cluster.positionsAt(distance);
  const auto chosen = positions.begin() + static_cast<std::ptrdiff_t>(random_.below(positions.size()));
  std::nth_element(positions.begin(), chosen, positions.end(), [](const Board& a, const Board& b) {
    return std::lexicographical_compare(a.blocks.begin(), a.blocks.end(), b.blocks.begin(), b.blocks.end(),
                                        [](const Block& x, const Block& y) { return x.position < y.position; });
  });
  random_.shuffle(chosen->blocks, 1);
  return *chosen;
}

// Most layouts are solved in a move or two, so this takes the hardest of several.
Board BoardMaker::anyBoard(int blocks) {
  constexpr int kLayouts = 8;
  Board hardest;
  int record = 1;
  for (int layouts = 0; layouts < kLayouts || hardest.blocks.empty(); ++layouts) {
    const std::optional<Cluster> cluster = clusterOf(search_, randomLayout(blocks), kMaxPositions);
    if (!cluster || cluster->greatestDistance() <= record) continue;
    record = cluster->greatestDistance();
    hardest = positionAt(random_.between(record / 2 + 1, record), *cluster);
  }
  return hardest;
}

Board BoardMaker::changed(Board board) {
  for (int removed = random_.between(0, 2); removed > 0 && board.blocks.size() > 1; --removed) {
    board.blocks.erase(board.blocks.begin() + random_.between(1, static_cast<int>(board.blocks.size()) - 1));
  }
  addBlocks(board, std::max<std::size_t>(board.blocks.size() + 1, 12 + random_.below(3)));
  return board;
}

Board BoardMaker::boardWithMoves(int moves) {
  constexpr int kMaxCandidates = 100000;
  for (int candidatesLeft = kMaxCandidates; candidatesLeft > 0;) {
    if (std::optional<Board> board = climbTo(moves, candidatesLeft)) return std::move(*board);
  }
  return descendTo(moves);
}

// Hill climbing: keeps a small change if the board gets no easier, and sometimes if it does. Gives up when stuck.
std::optional<Board> BoardMaker::climbTo(int moves, int& candidatesLeft) {
  constexpr int kMaxStepsWithoutGain = 2000;
  Board current = randomLayout(12);
  int height = 0;
  int peak = 0;
  for (int sincePeak = 0; sincePeak < kMaxStepsWithoutGain && candidatesLeft > 0; ++sincePeak) {
    --candidatesLeft;
    const std::optional<Cluster> candidate = clusterOf(search_, changed(current), kMaxPositions);
    if (!candidate) continue;
    const int farthest = candidate->greatestDistance();
    if (farthest >= moves) return positionAt(moves, *candidate);
    if (farthest > peak) sincePeak = 0;
    peak = std::max(peak, farthest);
    if (farthest < height && !random_.oneIn(std::size_t{1} << std::min(height - farthest, 30))) continue;
    height = farthest;
    current = positionAt(random_.between(0, height), *candidate);
  }
  return std::nullopt;
}

// Climbing seldom finds boards this hard. This starts from the hardest, and keeps changes that leave it hard enough.
Board BoardMaker::descendTo(int moves) {
  constexpr int kSteps = 3000;
  Cluster current = clusterOf(search_, parseBoard("GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo")).value();
  for (int step = 0; step < kSteps; ++step) {
    std::optional<Cluster> next =
        clusterOf(search_, changed(positionAt(random_.between(0, moves), current)), kMaxPositions);
    if (next && next->greatestDistance() >= moves) current = std::move(*next);
  }
  return positionAt(moves, current);
}

std::vector<Move> BoardMaker::bestFirstMoves(const Board& board) {
  const std::size_t length = search_.solve(board).value().size();
  std::vector<Move> best;
  for (std::size_t block = 0; block < board.blocks.size(); ++block) {
    for (int shift = 1 - kSide; shift < kSide; ++shift) {
      if (shift == 0 || collisionOf(board, {block, shift})) continue;
      Board next = board;
      next.apply({block, shift});
      if (search_.solve(next).value().size() < length) best.push_back({block, shift});
    }
  }
  return best;
}

}  // namespace gridlock
