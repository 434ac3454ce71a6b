// Both limits bound all of the large search. The clock is the test's own, and moves on each time that it is read.
#include "gridlock/search/large/large_search.h"
#include "gridlock/search/large/searches.h"
#include "gridlock/tools/formats/input.h"
#include "tests/gridlock/naive_board.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;

const char* const kCrowdedRows = "/tests/inputs/gridlock/limits/crowded-rows.txt";
const char* const kOpenTable = "/samples/boards/open16x16.csv";

Board boardInFile(const std::string& file, const std::string& target = "") {
  return readAnyFormat(common::readSource(kSource + file), {target}).puzzle.board;
}

// A reading takes one second.
SolveOptions withCountingClock(int& readings) {
  SolveOptions options;
  options.clock = [&readings] { return std::chrono::steady_clock::time_point(std::chrono::seconds(readings++)); };
  return options;
}

TEST(Limits, TheSearchEndsAtTheFirstReadingPastItsTime) {
  const Board board = boardInFile(kCrowdedRows);
  std::vector<std::size_t> bounds;
  for (const int seconds : {1, 10, 100, 1000, 5000}) {
    int readings = 0;
    SolveOptions options = withCountingClock(readings);
    options.maxTime = std::chrono::seconds(seconds);
    const Finding found = solveLargeBoard(board, options);
    EXPECT_EQ(found.stoppedAt, Limit::kTime);
    EXPECT_EQ(readings, seconds + 1);
    bounds.push_back(found.atLeast);
  }
  EXPECT_EQ(bounds.front(), 1U) << "the first bound is under the limit too";
  EXPECT_GT(bounds.back(), 20U);
}

// The work is told by what the search makes, and not by its own count.
TEST(Limits, LittleIsMadeBetweenTwoLooksAtTheClock) {
  for (const auto& [file, budget] : {std::pair(kCrowdedRows, 32), {kOpenTable, 22}}) {
    SplitBoard board(boardInFile(file), SlidePrice::kOne);
    Sweep sweep(board, budget);
    std::uint64_t offers = board.book().offerCount();
    std::uint64_t mostOffers = 0;
    std::size_t looks = 0;
    Allowance allowance;
    allowance.checkTime = [&] {
      ++looks;
      mostOffers = std::max(mostOffers, board.book().offerCount() - std::exchange(offers, board.book().offerCount()));
    };
    std::size_t tries = 0;
    while (!sweep.hasEnded() && tries < 1000) {
      tries = sweep.triesInNextLayer();
      looks = 0;
      sweep.advance(allowance);
      EXPECT_GE(looks, tries / 250) << file;
    }
    EXPECT_GE(tries, 1000U) << file;
    EXPECT_LE(mostOffers, Row::kMaxArrangements) << file;
  }
}

TEST(Limits, TheFirstBoundKeepsToTheMemory) {
  const Board board = boardInFile(kCrowdedRows);
  Findings findings(board, Metric::kMoves, {});
  constexpr std::uint64_t kBytes = 100000;
  EXPECT_THROW(findings.ruleOutByChains({1, kBytes}), Limit);
  EXPECT_LT(findings.bytes(), 2 * kBytes);
}

TEST(Limits, CrowdedRowsAreSolvedInLittleMemory) {
  const auto movesWithin = [](const Board& board, std::uint64_t megabytes) {
    SolveOptions options{Metric::kMoves, megabytes << 20};
    options.stopsAtFirstShortage = true;
    const Finding found = solveLargeBoard(board, options);
    EXPECT_TRUE(found.isProved());
    return found.solution.value().size();
  };
  EXPECT_EQ(movesWithin(boardInFile(kCrowdedRows), 64), 32U);
  EXPECT_EQ(movesWithin(boardInFile("/tests/inputs/gridlock/limits/slow-beam.txt", "A"), 256), 21U);
}

TEST(Limits, AnInterruptKeepsTheSolutionThatWasFound) {
  const Board board = boardInFile(kOpenTable);
  std::optional<Solution> shown;
  SolveOptions options;
  options.onProgress = [&](const Finding& soFar, std::uint64_t) { shown = soFar.solution; };
  options.isInterrupted = [&] { return shown.has_value(); };
  const Finding found = solveLargeBoard(board, options);
  EXPECT_EQ(found.stoppedAt, Limit::kInterrupt);
  EXPECT_EQ(found.solution.value().size(), shown.value().size());
  EXPECT_TRUE(NaiveBoard(board).isSolvedBy(*found.solution));
}

}  // namespace
}  // namespace tests
