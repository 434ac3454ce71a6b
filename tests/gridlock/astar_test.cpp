#include "gridlock/formats/notation.h"
#include "gridlock/judge/board_maker.h"
#include "gridlock/search/astar/lower_bound.h"
#include "gridlock/search/solve.h"
#include "tests/gridlock/naive_board.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;

void addBlock(common::Random& random, Board& board) {
  Block block{random.oneIn(2), 0, 0, random.oneIn(8) ? random.between(2, 9) : random.between(2, 3)};
  if (block.length >= board.laneLength(block)) return;
  block.lane = random.between(0, (block.vertical ? board.columns : board.rows) - 1);
  block.position = random.between(0, board.laneLength(block) - block.length);
  if (board.overlapOf(block)) return;
  if (board.blocks.empty() || !block.sharesLaneWith(board.blocks[kTarget]) || random.oneIn(20))
    board.blocks.push_back(block);
}

// -1 if there is no solution.
int costOfReplayed(const Board& board, const std::optional<Solution>& solution, Metric metric) {
  if (!solution) return -1;
  EXPECT_TRUE(NaiveBoard(board).isSolvedBy(*solution));
  return static_cast<int>(costOf(*solution, metric));
}

// Grows a board block by block, and compares each stage. A block that shuts the board is taken out again, so boards get
// hard.
TEST(AStar, AgreesWithItsNaiveTwinOnAllShapes) {
  common::Random random(1);
  FastSearch search;
  std::map<std::string, int> mix;
  for (int turn = 0; turn < 300; ++turn) {
    const int maxSide = turn % 4 == 0 ? kMaxSide : 8;
    const auto side = [&] { return turn % 4 == 1 ? random.between(5, kSide) : random.between(kMinSide, maxSide); };
    Board board{{}, side(), side(), random.oneIn(2)};
    const Metric metric = random.oneIn(3) ? Metric::kCells : Metric::kMoves;
    for (int walls = turn % 3; walls > 0; --walls) {
      const Cell cell{random.between(0, board.rows - 1), random.between(0, board.columns - 1)};
      if (!board.isWall(cell)) board.toggleWall(cell);
    }
    int cost = 0;
    for (int tries = 0; tries < 60; ++tries) {
      Board grown = board;
      if (grown.blocks.size() > 1 && random.oneIn(4)) grown.blocks.erase(grown.blocks.begin() + 1);
      for (std::size_t count = grown.blocks.size(), left = 20; grown.blocks.size() == count && left > 0; --left)
        addBlock(random, grown);
      const std::optional<int> naive = grown.blocks.empty() ? std::nullopt : NaiveBoard(grown).solve(metric, 600);
      if (!naive) continue;
      ASSERT_EQ(costOfReplayed(grown, solveWithAStar(grown, {metric}), metric), *naive) << turn;
      ASSERT_EQ(costOfReplayed(grown, solveBoard(grown, {metric}, search), metric), *naive) << turn;
      ++mix[*naive < 0                 ? "shut"
            : *naive < 6               ? "easy"
            : metric == Metric::kCells ? "6 cells"
            : fitsFastSearch(board)    ? "6 moves, small"
                                       : "6 moves, large"];
      if (*naive >= cost) std::tie(board, cost) = std::pair(grown, *naive);
    }
  }
  for (const char* kind : {"shut", "6 cells", "6 moves, small", "6 moves, large"}) EXPECT_GE(mix[kind], 60) << kind;
}

// A row of walls makes the board large, so that the lower bound is used on deep boards.
TEST(AStar, AgreesWithTheSearchOfSixBySix) {
  common::Random random(2);
  for (int i = 0; i < 150; ++i) {
    const int moves = 2 + i % 24;
    Board board = BoardMaker(random).boardWithMoves(moves);
    const int cells = costOfReplayed(board, solveWithAStar(board, {Metric::kCells}), Metric::kCells);
    board.rows = kSide + 1;
    for (int column = 0; column < kSide; ++column) board.toggleWall({kSide, column});
    EXPECT_EQ(costOfReplayed(board, solveWithAStar(board, {}), Metric::kMoves), moves);
    EXPECT_EQ(costOfReplayed(board, solveWithAStar(board, {Metric::kCells}), Metric::kCells), cells);
  }
}

// A bound that is too high may still give right answers by luck, so each position is held to its exact distance.
TEST(LowerBound, IsNeverAboveTheExactDistance) {
  common::Random random(3);
  FastSearch search;
  int tight = 0;
  for (int i = 0; i < 40; ++i) {
    const Cluster cluster = search.clusterOf(BoardMaker(random).boardWithMoves(6 + i % 15)).value();
    for (int moves = 1; moves <= cluster.greatestDistance(); ++moves) {
      const std::vector<Board> positions = cluster.positionsAt(moves);
      for (std::size_t at = 0; at < positions.size(); at += 5) {
        const Board& board = positions[at];
        Owners owners{};
        for (int index = 0; index < kCellCount; ++index) {
          const Cell cell{index / kSide, index % kSide};
          owners[indexOf(cell)] = static_cast<std::uint8_t>(board.ownerOf(cell).value_or(kEmptyCell));
        }
        LowerBound bound(board, owners, Metric::kMoves);
        ASSERT_FALSE(bound.boundAbove(moves)) << i;
        const std::optional<int> above = bound.boundAbove(moves - 1);
        ASSERT_LE(above.value_or(0), moves) << i;
        tight += above && moves >= 5 ? 1 : 0;
        if (at > 0) continue;
        const int cells = NaiveBoard(board).solve(Metric::kCells, 3000).value_or(INT16_MAX);
        ASSERT_FALSE(LowerBound(board, owners, Metric::kCells).boundAbove(cells)) << i;
      }
    }
  }
  EXPECT_GE(tight, 200) << "the bound is seldom exact, so an error of one would not show";
}

TEST(AStar, TheBoardOfTheMostCellsNeeds93) {
  const Board board = parsePuzzle("BBBCDEFGGCDEF.AADEHHI....JI.KK.JLLMM", kSide).board;
  EXPECT_EQ(costOfReplayed(board, solveWithAStar(board, {Metric::kCells}), Metric::kCells), 93);
  EXPECT_EQ(NaiveBoard(board).solve(Metric::kCells, SIZE_MAX), 93);
}

TEST(AStar, StopsAtTheMemoryLimitAndSaysWhatIsRuledOut) {
  const std::string call = "echo BBICCoGoIDDDGAAJoLoHoJKLoHEEKLooooFF | gridlock - --steps";
  const Result stopped = Shell().run(call + " --memory-limit 1");
  EXPECT_EQ(stopped.status, 2);
  EXPECT_EQ(stopped.out, "");
  const std::string start = "stdin: stopped at the limit of 1 MB: there is no solution of ";
  ASSERT_EQ(stopped.err.substr(0, start.size()), start);
  EXPECT_GT(std::stoi(stopped.err.substr(start.size())), 5);
  EXPECT_LT(std::stoi(stopped.err.substr(start.size())), std::stoi(Shell().run(call).out));
}

}  // namespace
}  // namespace tests
