// The search of boards over 6x6, and the search by cells.
#include <atomic>
#include <thread>

#include "gridlock/game/replay.h"
#include "gridlock/game/tidy.h"
#include "gridlock/search/large/large_search.h"
#include "gridlock/search/large/searches.h"
#include "gridlock/search/solve.h"
#include "gridlock/tools/formats/input.h"
#include "gridlock/tools/judge/verify.h"
#include "gridlock/tools/making/board_maker.h"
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
int costOfReplayed(const Board& board, const Finding& found, Metric metric) {
  EXPECT_TRUE(found.isProved());
  if (!found.solution) return -1;
  EXPECT_TRUE(NaiveBoard(board).isSolvedBy(*found.solution));
  return static_cast<int>(costOf(*found.solution, metric));
}

Board emptyBoard(common::Random& random, int minSide, int maxSide, int walls) {
  Board board{{}, random.between(minSide, maxSide), random.between(minSide, maxSide), random.oneIn(2)};
  for (; walls > 0; --walls) {
    const Cell cell{random.between(0, board.rows - 1), random.between(0, board.columns - 1)};
    if (!board.isWall(cell)) board.toggleWall(cell);
  }
  return board;
}

Board withOneChange(common::Random& random, Board board) {
  if (board.blocks.size() > 1 && random.oneIn(4)) board.blocks.erase(board.blocks.begin() + 1);
  const std::size_t count = board.blocks.size();
  for (int tries = 0; tries < 20 && board.blocks.size() == count; ++tries) addBlock(random, board);
  return board;
}

using Mix = std::map<std::string, int>;

void addToMix(Mix& mix, const Board& board, Metric metric, int cost) {
  const std::string size = fitsFastSearch(board) ? "small" : "large";
  ++mix[size];
  if (cost < 0) ++mix[size + ", shut"];
  if (cost >= 6) ++mix[size + (metric == Metric::kCells ? ", 6 cells" : ", 6 moves")];
}

// Grows a board block by block, and compares each stage. A block that makes it easier is taken out again.
void compareWhileGrowing(common::Random& random, Board board, Metric metric, Mix& mix) {
  FastSearch search;
  int cost = 0;
  for (int tries = 0; tries < 70; ++tries) {
    const Board grown = withOneChange(random, board);
    const std::optional<int> naive = grown.blocks.empty() ? std::nullopt : NaiveBoard(grown).solve(metric, 1500);
    if (!naive) continue;
    ASSERT_EQ(costOfReplayed(grown, solveLargeBoard(grown, {metric}), metric), *naive);
    ASSERT_EQ(costOfReplayed(grown, solveBoard(grown, {metric}, search), metric), *naive);
    addToMix(mix, grown, metric, *naive);
    if (*naive < cost) continue;
    board = grown;
    cost = *naive;
  }
}

TEST(LargeSearch, AgreesWithItsNaiveTwinOnAllShapes) {
  common::Random random(1);
  Mix mix;
  for (int turn = 0; turn < 300; ++turn) {
    SCOPED_TRACE(turn);
    const std::array<std::pair<int, int>, 4> sides{{{kMinSide, kMaxSide}, {5, kSide}, {kMinSide, 8}, {kSide, 8}}};
    const auto [minSide, maxSide] = sides[static_cast<std::size_t>(turn % 4)];
    const Metric metric = random.oneIn(3) ? Metric::kCells : Metric::kMoves;
    compareWhileGrowing(random, emptyBoard(random, minSide, maxSide, turn % 3), metric, mix);
    ASSERT_FALSE(HasFailure());
  }
  const Mix least{{"large", 5000},         {"large, shut", 400},    {"large, 6 moves", 150},
                  {"large, 6 cells", 500}, {"small, 6 moves", 100}, {"small, 6 cells", 200}};
  for (const auto& [kind, count] : least) EXPECT_GE(mix[kind], count) << kind;
}

// A row of walls makes a board large.
Board withRowOfWalls(Board board) {
  board.rows = kSide + 1;
  for (int column = 0; column < kSide; ++column) board.toggleWall({kSide, column});
  return board;
}

// The fast search is the twin here, so these can be much harder.
TEST(LargeSearch, AgreesWithTheSearchOfSixBySix) {
  common::Random random(2);
  FastSearch search;
  int hard = 0;
  for (int i = 0; i < 60; ++i) {
    BoardMaker maker(random);
    const Cluster cluster = clusterOf(search, maker.boardWithMoves(6 + i % 20)).value();
    for (int moves = 1; moves <= cluster.greatestDistance(); ++moves) {
      const Board small = maker.positionAt(moves, cluster);
      const int cells = costOfReplayed(small, {search.solveByCells(small)}, Metric::kCells);
      const Board board = withRowOfWalls(small);
      ASSERT_EQ(costOfReplayed(board, solveLargeBoard(board, {}), Metric::kMoves), moves) << i;
      ASSERT_EQ(costOfReplayed(board, solveLargeBoard(board, {Metric::kCells}), Metric::kCells), cells) << i;
      ASSERT_FALSE(HasFailure()) << i;
      hard += moves >= 12 ? 1 : 0;
    }
  }
  EXPECT_GE(hard, 300);
}

TEST(LargeSearch, ImprovesOnAKnownSolutionThatIsOneMoveTooLong) {
  common::Random random(4);
  int tried = 0;
  for (int moves = 4; moves < 20; ++moves) {
    const Board board = withRowOfWalls(BoardMaker(random).boardWithMoves(moves));
    Solution longer = solveLargeBoard(board, {}).solution.value();
    if (longer.back().shift < 2) continue;
    --longer.back().shift;
    longer.push_back({kTarget, 1});
    EXPECT_EQ(costOfReplayed(board, solveLargeBoard(board, {}, {longer, 0}), Metric::kMoves), moves);
    ++tried;
  }
  EXPECT_GE(tried, 10);
}

// The wall lets the blocker go only toward its neighbour, which is not yet in its way. Then the board is upside down.
TEST(Chains, WithOneMoveToSpareLetANeighbourMakeRoom) {
  for (const bool goesUp : {true, false}) {
    const auto rowOf = [&](int row, int length) { return goesUp ? row : 9 - row - length; };
    Board board{{{false, rowOf(5, 1), 0, 2}, {true, 3, rowOf(4, 2), 2}, {true, 3, rowOf(1, 2), 2}}, 9, 7};
    board.toggleWall({rowOf(6, 1), 3});
    const SplitBoard split(board, SlidePrice::kOne);
    const std::size_t neighbour = goesUp ? 0 : 1;
    Chains chains(split);
    ASSERT_EQ(chains.choiceWithin(split.start(), 2), Chains::Choice::kSomeMoves);
    EXPECT_EQ(chains.firstMovesOf(neighbour), 0U);
    ASSERT_EQ(chains.choiceWithin(split.start(), 3), Chains::Choice::kSomeMoves);
    EXPECT_EQ(chains.firstMovesOf(neighbour), kWholeLane);
  }
}

// Each of 14 blocks may go up or down. If the first goes up, the budget runs out only at the last ones.
TEST(Chains, ClaimNothingWhenTheyGiveUp) {
  Board board{{{false, 7, 0, 2}, {false, 6, 1, 2}, {false, 6, 14, 2}, {false, 9, 14, 2}}, kMaxSide, kMaxSide};
  Solution solution{{3, -14}};
  for (int column = 2; column < kMaxSide; ++column) {
    solution.push_back({board.blocks.size(), 1});
    board.blocks.push_back({true, column, 7, 2});
  }
  solution.push_back({kTarget, 14});
  ASSERT_TRUE(NaiveBoard(board).isSolvedBy(solution));
  const SplitBoard split(board, SlidePrice::kOne);
  Chains chains(split);
  EXPECT_EQ(chains.choiceWithin(split.start(), static_cast<int>(solution.size())), Chains::Choice::kAnyMove);
  EXPECT_GT(chains.work(), 5000U);
}

// A block that its neighbour pushes must first go toward that neighbour, and come back.
TEST(LargeSearch, LetsAPushedBlockGoEitherWay) {
  const std::string folder = kSource + "/tests/inputs/gridlock/exact/";
  for (const auto& [file, moves, cells] : {std::tuple("has-a-solution.txt", 12, 22), {"eleven-moves.txt", 11, 19}}) {
    const Board board = readAnyFormat(common::readSource(folder + file)).puzzle.board;
    EXPECT_EQ(costOfReplayed(board, solveLargeBoard(board, {}), Metric::kMoves), moves) << file;
    EXPECT_EQ(costOfReplayed(board, solveLargeBoard(board, {Metric::kCells}), Metric::kCells), cells) << file;
  }
}

TEST(Findings, RefuseASolutionThatIsRuledOut) {
  const Board board = withRowOfWalls(parseBoard(kBoard));
  const Solution twoMoves = solveLargeBoard(board, {}).solution.value();
  EXPECT_THROW(Findings(board, Metric::kMoves, {twoMoves, 3}), std::logic_error);
  EXPECT_THROW(Findings(board, Metric::kMoves, {std::nullopt, 3}).addSolution(twoMoves), std::logic_error);
  EXPECT_THROW(Findings(board, Metric::kMoves, {twoMoves}).ruleOutUpTo(2), std::logic_error);
  EXPECT_THROW(Findings(board, Metric::kMoves, {twoMoves}).ruleOutAll(), std::logic_error);
  EXPECT_NO_THROW(Findings(board, Metric::kMoves, {twoMoves}).ruleOutUpTo(1));
}

TEST(Verify, RefusesAnAnswerThatTheSearchHasRuledOut) {
  const Puzzle puzzle = readAnyFormat({"", kBoard}).puzzle;
  const PlayedAnswer played = playAnswer(puzzle, "B+3 A+4", Metric::kMoves);
  for (const Finding& wrong : {Finding{}, Finding{Solution(3)}, Finding{std::nullopt, 3, Limit::kTime}})
    EXPECT_THROW(judgeAnswer(puzzle, played, wrong, Metric::kMoves), std::logic_error);
}

TEST(FastSearch, TheBoardOfTheMostCellsNeeds93) {
  const Board board = parseBoard("BBBCDEFGGCDEF.AADEHHI....JI.KK.JLLMM");
  FastSearch search;
  const Finding found = solveBoard(board, {Metric::kCells}, search);
  EXPECT_EQ(costOfReplayed(board, found, Metric::kCells), 93);
  EXPECT_EQ(NaiveBoard(board).solve(Metric::kCells, SIZE_MAX), 93);
  EXPECT_LT(found.solution->size(), 60U) << "the steps of a block are joined";
}

TEST(Tidy, JoinsStepsAcrossTheMovesThatDoNotTouchThem) {
  const Board board = parseBoard("oooBoooooBooAAoBooooooooCCoooooooooo");
  const Solution moves = joined(board, {{0, 1}, {1, 1}, {2, 1}, {1, 2}, {2, -1}, {0, 3}});
  ASSERT_EQ(moves.size(), 2U);
  EXPECT_EQ(std::pair(moves[0].block, moves[0].shift), std::pair(std::size_t{1}, 3));
  EXPECT_EQ(std::pair(moves[1].block, moves[1].shift), std::pair(kTarget, 4));
}

const std::string kLarge = kSource + "/tests/inputs/gridlock/large/loose12x12-";
Board looseBoard(const std::string& number) {
  return readAnyFormat(common::readSource(kLarge + number + ".csv")).puzzle.board;
}

// Only a layer of some hundreds of tries starts a thread, and each thread that gets work asks about an interrupt.
Finding solveOnThreads(const Board& board, SolveOptions options, std::size_t threads) {
  std::atomic<bool> hasShared{false};
  options.threads = threads;
  options.isInterrupted = [&hasShared, caller = std::this_thread::get_id()] {
    if (std::this_thread::get_id() != caller) hasShared = true;
    return false;
  };
  Finding found = solveLargeBoard(board, options);
  EXPECT_EQ(hasShared.load(), threads > 1) << "the board must be hard enough to share among " << threads;
  return found;
}

std::string textOf(const Finding& found) {
  std::string text = common::concat("at least ", found.atLeast, ':');
  for (const auto& move : found.solution.value()) text += common::concat(' ', move.block, ' ', move.shift);
  return text;
}

// How far a layer gets before the memory runs out depends on the threads, and must not show.
TEST(LargeSearch, FindsTheSameOnAnyNumberOfThreads) {
  const Board board = looseBoard("20");
  const SolveOptions options{Metric::kMoves, 2 << 20, std::chrono::hours(1)};
  const Finding alone = solveOnThreads(board, options, 1);
  const Finding together = solveOnThreads(board, options, 7);
  EXPECT_EQ(alone.stoppedAt, Limit::kMemory);
  EXPECT_EQ(together.stoppedAt, Limit::kMemory);
  EXPECT_TRUE(NaiveBoard(board).isSolvedBy(together.solution.value()));
  EXPECT_EQ(textOf(together), textOf(alone));
}

TEST(LargeSearch, KeepsToItsMemoryAndClaimsNoMoreThanItKnows) {
  const Board board = looseBoard("20");  // 21 moves
  SolveOptions options{Metric::kMoves, 2 << 20, std::chrono::hours(1)};
  std::uint64_t peak = 0;
  options.onProgress = [&](const Finding&, std::uint64_t bytes) { peak = std::max(peak, bytes); };
  const Finding found = solveLargeBoard(board, options);
  EXPECT_EQ(found.stoppedAt, Limit::kMemory);
  EXPECT_GT(peak, options.maxBytes / 2);
  EXPECT_LT(peak, options.maxBytes * 9 / 8);
  EXPECT_GE(found.atLeast, 16U);
  EXPECT_LE(found.atLeast, 20U);
  EXPECT_TRUE(NaiveBoard(board).isSolvedBy(found.solution.value()));
}

// On this board, a wider beam comes back with a longer solution.
TEST(LargeSearch, NeverTradesItsSolutionForALongerOne) {
  const auto cellsWithin = [](std::uint64_t maxBytes) {
    SolveOptions options{Metric::kCells, maxBytes};
    options.maxTime = std::chrono::hours(1);  // with a limit, the beam goes on after the memory has run out
    const Finding found = solveLargeBoard(looseBoard("2"), options);
    EXPECT_EQ(found.stoppedAt, Limit::kMemory);
    return costOf(found.solution.value(), Metric::kCells);
  };
  EXPECT_LE(cellsWithin(4 << 20), cellsWithin(1 << 20));
}

TEST(LargeSearch, SeeksOnlyWhatIsNotKnown) {
  const Board board = looseBoard("2");
  const Solution best = solveLargeBoard(board, {}).solution.value();
  SolveOptions options;
  int calls = 0;
  options.onProgress = [&](const Finding&, std::uint64_t) { ++calls; };
  EXPECT_EQ(solveLargeBoard(board, options, {best, 14}).solution->size(), 14U);
  EXPECT_EQ(calls, 0);
  Solution longer = best;
  longer.insert(longer.begin(), {best[0], {best[0].block, -best[0].shift}});
  EXPECT_EQ(costOfReplayed(board, solveLargeBoard(board, options, {longer, 14}), Metric::kMoves), 14);
  EXPECT_EQ(costOfReplayed(board, solveLargeBoard(board, options, {best, 0}), Metric::kMoves), 14);
}

TEST(SplitBoard, MakesWallsOfTheBlocksThatASolutionNeverMoves) {
  const Board board = looseBoard("20");
  const Solution best = solveLargeBoard(board, {}).solution.value();
  SplitBoard part(board, SlidePrice::kOne, &best);
  EXPECT_LT(part.verticals().size(), SplitBoard(board, SlidePrice::kOne).verticals().size());
  Sweep sweep(part, 21);
  while (!sweep.hasEnded()) sweep.advance({});
  EXPECT_EQ(costOfReplayed(board, {part.solutionOf(sweep.steps().value())}, Metric::kMoves), 21);
}

}  // namespace
}  // namespace tests
