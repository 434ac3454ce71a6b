#include "gridlock/formats/notation.h"
#include "gridlock/judge/board_maker.h"
#include "gridlock/solver/any_board.h"
#include "tests/gridlock/naive_lot.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;

void addBlock(common::Random& random, Lot& lot) {
  Block block{random.oneIn(2), 0, 0, random.oneIn(8) ? random.between(2, 9) : random.between(2, 3)};
  if (block.length >= lot.laneLength(block)) return;
  block.lane = random.between(0, (block.vertical ? lot.columns : lot.rows) - 1);
  block.position = random.between(0, lot.laneLength(block) - block.length);
  for (int along = block.position; along < block.end(); ++along) {
    if (lot.ownerOf(spotOf(block, along)) || lot.walls[indexOf(spotOf(block, along))]) return;
  }
  if (lot.blocks.empty() || !block.sharesLaneWith(lot.blocks[kTarget]) || random.oneIn(20)) lot.blocks.push_back(block);
}

// -1 if there is no solution.
int costOfReplayed(const Lot& lot, const std::optional<Solution>& solution, Metric metric) {
  if (!solution) return -1;
  EXPECT_TRUE(NaiveLot(lot).isSolvedBy(withLastMove(lot, *solution)));
  return static_cast<int>(costOf(withLastMove(lot, *solution), metric));
}

// Grows a board block by block, and compares each stage. A block that shuts the board is taken out again, so boards get
// hard.
TEST(LotSearch, AgreesWithItsNaiveTwinOnAllShapes) {
  common::Random random(1);
  Search search;
  std::map<std::string, int> mix;
  for (int turn = 0; turn < 300; ++turn) {
    const int mostSide = turn % 4 == 0 ? kMostSide : 8;
    const auto side = [&] { return turn % 4 == 1 ? random.between(5, kSide) : random.between(kLeastSide, mostSide); };
    Lot lot{side(), side(), {}, {}, random.oneIn(2)};
    const Metric metric = random.oneIn(3) ? Metric::kCells : Metric::kMoves;
    for (int walls = turn % 3; walls > 0; --walls)
      lot.walls[indexOf({random.between(0, lot.rows - 1), random.between(0, lot.columns - 1)})] = true;
    int cost = 0;
    for (int tries = 0; tries < 60; ++tries) {
      Lot grown = lot;
      if (grown.blocks.size() > 1 && random.oneIn(4)) grown.blocks.erase(grown.blocks.begin() + 1);
      for (std::size_t count = grown.blocks.size(), left = 20; grown.blocks.size() == count && left > 0; --left)
        addBlock(random, grown);
      const std::optional<int> naive = grown.blocks.empty() ? std::nullopt : NaiveLot(grown).solve(metric, 600);
      if (!naive) continue;
      ASSERT_EQ(costOfReplayed(grown, searchLot(grown, {metric}), metric), *naive) << turn;
      ASSERT_EQ(costOfReplayed(grown, solveLot(grown, {metric}, search), metric), *naive) << turn;
      ++mix[*naive < 0                 ? "shut"
            : *naive < 6               ? "easy"
            : metric == Metric::kCells ? "6 cells"
            : fitsBoard(lot)           ? "6 moves, small"
                                       : "6 moves, large"];
      if (*naive >= cost) std::tie(lot, cost) = std::pair(grown, *naive);
    }
  }
  for (const char* kind : {"shut", "6 cells", "6 moves, small", "6 moves, large"}) EXPECT_GE(mix[kind], 60) << kind;
}

// A rim of walls makes the board large, so that the lower bound is used on deep boards.
TEST(LotSearch, AgreesWithTheSearchOfSixBySix) {
  common::Random random(2);
  for (int i = 0; i < 150; ++i) {
    const int moves = 2 + i % 24;
    Lot lot = lotOf(BoardMaker(random).boardWithMoves(moves));
    const int cells = costOfReplayed(lot, searchLot(lot, {Metric::kCells}), Metric::kCells);
    lot.rows = kSide + 1;
    for (int column = 0; column < kSide; ++column) lot.walls[indexOf({kSide, column})] = true;
    EXPECT_EQ(costOfReplayed(lot, searchLot(lot, {}), Metric::kMoves), moves);
    EXPECT_EQ(costOfReplayed(lot, searchLot(lot, {Metric::kCells}), Metric::kCells), cells);
  }
}

TEST(LotSearch, TheBoardOfTheMostCellsNeeds93) {
  const Lot lot = parsePuzzle("BBBCDEFGGCDEF.AADEHHI....JI.KK.JLLMM", kSide).lot;
  EXPECT_EQ(costOfReplayed(lot, searchLot(lot, {Metric::kCells}), Metric::kCells), 93);
  EXPECT_EQ(NaiveLot(lot).solve(Metric::kCells, SIZE_MAX), 93);
}

TEST(LotSearch, StopsAtTheMemoryLimitAndSaysWhatIsRuledOut) {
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
