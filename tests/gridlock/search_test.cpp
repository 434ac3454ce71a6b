#include "gridlock/search/bfs/fast_search.h"

#include "common/tools/judge/random.h"
#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/making/board_maker.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;

// Any board that the solver takes: walls, full lanes, a long target, more blocks in the exit row.
Board wildBoard(common::Random& random, int tries, std::size_t truckOdds, int walls) {
  const int length = random.oneIn(6) ? 3 : 2;
  Board board{{Block{false, kExitRow, random.between(0, 2), length}}};
  for (; walls > 0; --walls) {
    const Cell cell{random.between(0, 5), random.between(0, 5)};
    if (!board.ownerOf(cell)) board.toggleWall(cell);
  }
  for (; tries > 0; --tries) {
    const Block block{random.oneIn(2), random.between(0, 5), random.between(0, 4), random.oneIn(truckOdds) ? 3 : 2};
    if (block.end() > kSide || board.overlapOf(block)) continue;
    if (!block.isAlongExitRow() || random.oneIn(40)) board.blocks.push_back(block);
  }
  return board;
}

// Returns the number of moves, or -1 if there is no solution.
int expectAgreesWithTwin(FastSearch& search, const Board& board) {
  const std::string text = toNotation(board);
  const NaiveResult naive = naiveSearch(text);
  const std::optional<Solution> solution = search.solve(board);
  EXPECT_EQ(solution ? static_cast<int>(solution->size()) : -1, naive.moves) << text;
  EXPECT_TRUE(!solution || solves(text, *solution)) << text;
  EXPECT_EQ(search.countReachable(board), naive.reachable) << text;
  return naive.moves;
}

// Most random boards are shut or clear, so this keeps few of those, and moves the others to their hardest positions.
TEST(FastSearch, AgreesWithItsNaiveTwin) {
  constexpr std::size_t kMaxPositions = 800;  // the twin is slow
  common::Random random(1);
  FastSearch search;
  std::map<std::string, int> mix;
  const auto compare = [&](const Board& board) {
    const int moves = expectAgreesWithTwin(search, board);
    ++mix[moves < 0 ? "shut" : moves <= 1 ? "clear" : moves < 10 ? "2 to 9" : moves < 20 ? "10 to 19" : "20 or more"];
  };
  while (mix["10 to 19"] < 150) {
    const int tries = random.between(0, 90);
    const Board board = wildBoard(random, tries, 4, random.between(0, 3));
    if (search.countReachable(board, kMaxPositions) > kMaxPositions) continue;
    const std::optional<Cluster> cluster = clusterOf(search, board);
    const int depth = cluster ? cluster->greatestDistance() : 0;
    if (depth >= 10 || random.oneIn(depth < 5 ? 100 : 6))
      compare(depth > 1 ? cluster->positionsAt(depth).front() : board);
  }
  for (int i = 0; i < 30; ++i) compare(BoardMaker(random).boardWithMoves(20 + i % 6));
  const std::map<std::string, int> least{{"shut", 50}, {"clear", 10}, {"2 to 9", 100}, {"20 or more", 30}};
  for (const auto& [kind, count] : least) EXPECT_GE(mix[kind], count) << kind;
}

TEST(FastSearch, SolvesBoardsOf17And18Blocks) {
  common::Random random(2);
  FastSearch search;
  std::map<std::size_t, int> tried;
  while (tried[17] < 300 || tried[18] < 3) {
    const Board board = wildBoard(random, 600, 1000, 0);
    if (board.blocks.size() < 17) continue;
    expectAgreesWithTwin(search, board);
    ++tried[board.blocks.size()];
  }
}

TEST(FastSearch, CountsOfWorkOnKnownBoards) {
  FastSearch search;
  const std::vector<std::tuple<const char*, std::size_t, std::size_t, std::size_t>> boards{
      {"GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo", 51, 4780, 1336},
      {"BBoJoooHoJCCGHAAKLGDDoKLooIEEoFFIooo", 15, 541934, 7598},
      {"IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", 60, 2332, 1131}};
  for (const auto& [text, moves, reachable, visited] : boards) {
    const Board board = parseBoard(text);
    const Solution solution = search.solve(board).value();
    EXPECT_EQ(solution.size(), moves);
    EXPECT_EQ(search.statesVisited(), visited);
    EXPECT_TRUE(solves(toNotation(board), solution));
    EXPECT_EQ(search.countReachable(board), reachable);
    EXPECT_EQ(clusterOf(search, board).value().greatestDistance(), moves);
  }
}

// The order of the blocks decides which moves the search skips, so this tests the skipping on large boards too.
TEST(FastSearch, RenumberingChangesNoCount) {
  common::Random random(3);
  FastSearch search;
  const auto counts = [&](const Board& board) {
    const std::optional<Solution> solution = search.solve(board);
    return std::pair{solution ? solution->size() + 1 : 0, search.countReachable(board)};
  };
  for (int i = 0; i < 300; ++i) {
    Board board = wildBoard(random, 40, 4, 0);
    const auto before = counts(board);
    random.shuffle(board.blocks, 1);
    EXPECT_EQ(counts(board), before) << toNotation(board);
  }
}

TEST(FastSearch, PositionsAreAtTheirDistance) {
  const Board board = parseBoard("GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo");
  FastSearch search;
  EXPECT_FALSE(clusterOf(search, board, 4779));
  const Cluster cluster = clusterOf(search, board, 4780).value();
  ASSERT_EQ(cluster.greatestDistance(), 51);
  std::size_t positions = cluster.positionsAt(0).size();
  for (int distance = 1; distance <= 51; ++distance) {
    for (const Board& position : cluster.positionsAt(distance)) {
      ASSERT_EQ(search.solve(position).value().size(), static_cast<std::size_t>(distance));
      ++positions;
    }
  }
  EXPECT_EQ(positions, 4780U);
}

TEST(FastSearch, RepeatedStatesChangeNoPath) {
  common::Random random(5);
  FastSearch search;
  SlotTable table;
  std::size_t count = 0;
  const auto pathFound = [&](const SearchOptions& options) {
    const SearchResult& result = search.explore(table, options);
    count = result.count;
    std::vector<Slots> path;
    for (std::size_t at = count - 1; result.reachedGoal && at != 0; at = result.parents[at])
      path.push_back(result.states[at]);
    return path;
  };
  int withRepeats = 0;
  for (int i = 0; i < 300; ++i) {
    table.build(BoardMaker(random).boardWithMoves(6 + i % 10));
    SearchOptions options{table.worthStopping(), table.exit()};
    const std::vector<Slots> exact = pathFound(options);
    const std::size_t exactCount = count;
    options.mayRepeatStates = true;
    ASSERT_EQ(pathFound(options), exact) << i;
    withRepeats += count > exactCount ? 1 : 0;
  }
  EXPECT_GE(withRepeats, 50);
}

TEST(FastSearch, BeginsAnewWithoutRepeatsAfterManyStates) {
  const Board board = parseBoard("ooBBJoooCCJKooAAJKoooIDDHooIEEHFFoGG");
  FastSearch search;
  const std::size_t cells = search.solveByCells(board).value().size();
  const std::size_t visited = search.statesVisited();
  EXPECT_GT(visited, 1U << 16);
  SlotTable table;
  table.build(board);
  const SearchResult& exact =
      search.explore(table, {kAllSlots, table.exit(), SIZE_MAX, SIZE_MAX, kAllSlots, Metric::kCells});
  EXPECT_EQ(std::pair(visited, cells), std::pair(exact.count, exact.layerStarts.size() - 1));
}

#ifdef WITH_AVX2_SEARCH
TEST(FastSearch, BothBuildsFindTheSameStatesInTheSameOrder) {
  unsetenv("GRIDLOCK_SEARCH");
  if (!usesAvx2()) GTEST_SKIP() << "this processor has no AVX2";
  FastSearch avx2;
  setenv("GRIDLOCK_SEARCH", "portable", 1);
  EXPECT_FALSE(usesAvx2());
  FastSearch portable;
  unsetenv("GRIDLOCK_SEARCH");
  const auto found = [](FastSearch& search, const SlotTable& table, const SearchOptions& options) {
    const SearchResult& result = search.explore(table, options);
    std::vector<std::uint64_t> all(result.layerStarts.begin(), result.layerStarts.end());
    for (std::size_t i = 1; i < result.count; ++i) all.insert(all.end(), {result.states[i], result.parents[i]});
    return all;
  };
  common::Random random(4);
  std::vector<Board> boards;
  for (const char* text : {"GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo", "BBoJoooHoJCCGHAAKLGDDoKLooIEEoFFIooo",
                           "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"}) {
    boards.push_back(parseBoard(text));
  }
  for (int tries = 0; tries < 600; ++tries) boards.push_back(wildBoard(random, 10 + tries % 60, 4, tries % 3));
  SlotTable table;
  SearchOptions byCells;
  byCells.metric = Metric::kCells;
  int large = 0;
  for (const Board& board : boards) {
    table.build(board);
    for (const SearchOptions& options :
         {SearchOptions{table.worthStopping(), table.exit()}, SearchOptions{}, byCells}) {
      ASSERT_EQ(found(avx2, table, options), found(portable, table, options)) << toNotation(board);
    }
    large += portable.statesVisited() > 5000 ? 1 : 0;
    if (const std::optional<Cluster> cluster = clusterOf(portable, board, 5000)) {
      ASSERT_EQ(toNotation(clusterOf(avx2, board).value().hardest()), toNotation(cluster->hardest()));
    }
  }
  EXPECT_GE(large, 20) << "too few boards have layers of many chunks";
}
#endif

TEST(Slots, SlidesStopAtObstaclesAndAtTheEndsOfRuns) {
  // Two runs of five slots, 0 to 4 and 5 to 9.
  const Slots backward = 0b10000'10000;
  const Slots forward = ~Slots{0b11110'11110};
  EXPECT_EQ(reachOf<Slots>(0b10000'00001, backward, forward), 0b11111'11111U);
  EXPECT_EQ(reachOf<Slots>(0b00001'10000, backward, forward), 0b11111'11111U);
  EXPECT_EQ(reachOf<Slots>(0b10000'00001, backward ^ 0b00010'00000, forward ^ 0b00000'01000), 0b11100'00111U);
}

}  // namespace
}  // namespace tests
