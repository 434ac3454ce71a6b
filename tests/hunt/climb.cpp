#include "tests/hunt/hunt.h"

namespace hunt {
namespace {

using namespace gridlock;

Block anyBlock(common::Random& random, const Board& board) {
  Block block{random.oneIn(2), 0, 0, random.oneIn(3) ? 3 : 2};
  if (random.oneIn(12)) block.length = random.between(2, 6);
  block.length = std::min(block.length, board.laneLength(block) - 1);
  block.lane = random.between(0, (block.vertical ? board.columns : board.rows) - 1);
  block.position = random.between(0, board.laneLength(block) - block.length);
  return block;
}

// Most are narrow, since a block there has few ways to go.
Board anyStart(common::Random& random) {
  Board board{{}, random.oneIn(4) ? 4 : 3, random.between(8, 11), random.oneIn(2)};
  if (random.oneIn(5)) board.rows = random.between(5, 9);
  if (random.oneIn(10)) board.columns = random.between(kMinSide, kMaxSide);
  board.blocks.push_back(anyBlock(random, board));
  return board;
}

void addBlock(common::Random& random, Board& board) {
  constexpr int kTries = 30;
  for (int tries = 0; tries < kTries && board.blocks.size() < hunt::kMaxBlocks; ++tries) {
    const Block block = anyBlock(random, board);
    if (!board.overlapOf(block)) return board.blocks.push_back(block);
  }
}

void change(common::Random& random, Board& board) {
  const Cell cell{random.between(0, board.rows - 1), random.between(0, board.columns - 1)};
  const std::size_t some = random.below(board.blocks.size());
  const int kind = random.between(0, 10);
  if (kind == 0 && !board.ownerOf(cell)) return board.toggleWall(cell);
  if (kind == 1) return std::swap(board.blocks[kTarget], board.blocks[some]);
  if (kind <= 5 && some != kTarget) board.blocks.erase(board.blocks.begin() + static_cast<std::ptrdiff_t>(some));
  if (kind >= 3) addBlock(random, board);
}

int pairsInLanes(const Board& board) {
  int pairs = 0;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) pairs += board.blocks[i].sharesLaneWith(board.blocks[j]) ? 1 : 0;
  }
  return pairs;
}

class Climb {
 public:
  Climb(std::uint64_t seed, Tally& tally) : random_(seed), tally_(tally) {}

  void run() {
    constexpr int kSteps = 1500;
    constexpr int kMaxLoss = 40;  // a step down lets it leave a board that no one change improves
    Board board = anyStart(random_);
    int score = INT32_MIN;
    for (int step = 0; step < kSteps; ++step) {
      Board next = board;
      for (int changes = random_.between(1, 3); changes > 0; --changes) change(random_, next);
      const std::optional<int> nextScore = examine(next);
      if (!nextScore || *nextScore + random_.between(0, kMaxLoss) < score) continue;
      board = next;
      score = *nextScore;
    }
  }

 private:
  // Asks about the board and about a far position of it, and leaves it in the one with the longer chain.
  // It has no score if it has too many positions, or no solution.
  std::optional<int> examine(Board& board) {
    const std::optional<Distances> distances = Distances::from(board, maxPositions_);
    if (!distances) return std::nullopt;
    if (distances->at(0, metric_) == kNoSolution) {
      if (random_.oneIn(20)) ask(board, *distances, 0);
      return std::nullopt;
    }
    const std::size_t far = farPosition(*distances);
    const int boundHere = ask(board, *distances, 0);
    const int boundFar = far == 0 ? boundHere : ask(board, *distances, far);
    if (boundFar > boundHere) place(board, distances->keyAt(far));
    return 40 * std::max(boundHere, boundFar) + 20 * pairsInLanes(board) - 15 * static_cast<int>(board.blocks.size());
  }

  std::size_t farPosition(const Distances& distances) {
    constexpr int kDraws = 20;
    std::size_t far = random_.below(distances.size());
    for (int draw = 1; draw < kDraws; ++draw) {
      const std::size_t other = random_.below(distances.size());
      if (distances.at(other, metric_) > distances.at(far, metric_)) far = other;
    }
    return far;
  }

  // Returns the bound. The sweeps take far longer than the chains, so they are asked less often.
  int ask(const Board& board, const Distances& distances, std::size_t position) {
    const int distance = distances.at(position, metric_);
    if (distance == 0) return 0;
    Questions questions(isTurned_ ? turned(board) : board, distances, position, metric_);
    ++tally_.positions;
    questions.askChains(random_);
    if (distance == kNoSolution || random_.oneIn(16)) {
      questions.askSweeps();
      ++tally_.swept;
    }
    const int bound = questions.bound();
    if (distance == kNoSolution) ++tally_.unsolvable;
    if (bound >= 8 && (bound == distance || bound + 1 == distance)) ++tally_.tight;
    return bound;
  }

  common::Random random_;
  Tally& tally_;
  Metric metric_ = random_.oneIn(3) ? Metric::kCells : Metric::kMoves;
  bool isTurned_ = !random_.oneIn(4);  // the long lanes are then the columns, where most cuts are
  std::size_t maxPositions_ = random_.oneIn(32) ? 1000 : 150;
};

}  // namespace

void climb(std::uint64_t seed, Tally& tally) { Climb(seed, tally).run(); }

}  // namespace hunt
