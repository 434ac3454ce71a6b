#include "gridlock/statement_format.h"
#include "gridlock/tools/judge/check.h"
#include "gridlock/tools/judge/validate.h"
#include "gridlock/tools/making/board_maker.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::Outcome;
using namespace gridlock;

Board sampleBoard() { return readBoard({"f", kGridlockSample}); }

TEST(GridlockCheck, AcceptsExactlyTheFourShortestSolutions) {
  const Puzzle puzzle = numbered(sampleBoard());
  const std::string text = toNotation(puzzle.board);
  std::vector<Move> moves;
  for (std::size_t block = 0; block < 6; ++block) {
    for (int shift = -4; shift <= 4; ++shift) moves.push_back({block, shift});
  }
  int accepted = 0;
  for (const Move& first : moves) {
    for (const Move& second : moves) {
      for (const Move& third : moves) {
        Solution answer{first, second, third, {kTarget, 4}};
        for (std::size_t i = 0; i < 3; ++i) answer[3].shift -= answer[i].block == kTarget ? answer[i].shift : 0;
        const bool isOk = checkAnswer(puzzle, 4, writeSolution(answer)).verdict.isOk();
        ASSERT_EQ(isOk, solves(text, answer)) << writeSolution(answer);
        accepted += isOk ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(accepted, 4);
}

TEST(GridlockCheck, NamesTheFirstFault) {
  const common::Checker check = makeChecker({"f", kGridlockSample});
  const std::vector<std::tuple<std::string, Outcome, std::string>> answers{
      {"\xEF\xBB\xBF 4 5\t-3\r\n3 3 4 3", Outcome::kOk, "4 moves"},
      {"4 4 2 oops", Outcome::kWrongAnswer, "move 1 (4 2): block 4 slides down into block 5 at row 4, column 6"},
      {"2 2 -9223372036854775808", Outcome::kWrongAnswer, "slides up into the edge of the board"},
      {"2 7 1", Outcome::kWrongAnswer, "there is no block 7"},
      {"2 2 0", Outcome::kWrongAnswer, "a shift of 0"},
      {"0", Outcome::kWrongAnswer, "at least 1"},
      {"3 5 -3 3 3", Outcome::kWrongAnswer, "after 2 moves, the way out is still shut by block 4 at row 3, column 6"},
      {"5 5 -1 5 -2 3 3 4 3", Outcome::kWrongAnswer, "5 moves, but 4 are enough"},
      {"3 5 -3 3 3 4 3", Outcome::kWrongAnswer, "the count must include the last move"},
      {"4 4 3 3 3 5 -3", Outcome::kWrongAnswer, "printed backwards"},
      {"4 4 -3 3 -3 5 3", Outcome::kWrongAnswer, "printed backwards"},
      {"4 5 3 3 -3 4 -3", Outcome::kWrongAnswer, "your signs are flipped"},
      {"10 5 -1 5 -1 5 -1 3 1 3 1 3 1 4 1 4 1 4 1", Outcome::kWrongAnswer, "you move one cell at a time"},
      {"4 4 -3 2 3 3 3", Outcome::kWrongAnswer, "you number blocks from 0"},
      {"4 5 -3 3 3 4 3 1 6", Outcome::kWrongFormat, "must not be printed"},
      {"4 5 -3 3 3 4 3 done", Outcome::kWrongFormat, "expected the end of the output after 3 moves, found \"done\""},
      {"5 5 -3 3 3 4 3", Outcome::kWrongFormat, "ends too early: expected the block of move 4"},
      {"4 5 -3\n3 +3", Outcome::kWrongFormat,
       "line 2: expected the shift of move 2, found \"+3\"; write numbers without a plus"},
      {"04", Outcome::kWrongFormat, "leading zeros"},
      {"4 5 -0", Outcome::kWrongFormat, "without a sign"},
      {std::string(40, '4'), Outcome::kWrongFormat, "too large"},
      {"\xFF\xFE"
       "4",
       Outcome::kWrongFormat, "PowerShell"},
  };
  for (const auto& [answer, outcome, message] : answers) {
    EXPECT_EQ(check(answer).outcome, outcome) << answer;
    EXPECT_TRUE(has(check(answer).message, message));
  }
}

TEST(GridlockCheck, FailsItselfWhenTheOptimumIsBeaten) {
  EXPECT_EQ(checkAnswer(numbered(sampleBoard()), 5, "4 5 -3 3 3 4 3").verdict.outcome, Outcome::kFail);
  EXPECT_TRUE(has(errorOf([] { makeChecker({"f", "3 H 3 1 2 V 1 4 3 V 4 4 3"}); }), "no solution"));
}

TEST(GridlockCheck, PointsToAVerbThatTakesTheOtherFormats) {
  for (const std::string& board : {kBoard, kRows, std::string("car,orientation,col,row,length\nX,H,1,3,2\n")}) {
    const Shell shell;
    shell.write("6x6", board);
    EXPECT_TRUE(has(shell.run("gridlock 6x6 -o answer; gridlock check 6x6 answer").err, "gridlock show IN ANSWER"));
    EXPECT_TRUE(has(shell.run("gridlock show 6x6 answer").out, "ok: "));
  }
}

TEST(GridlockValidate, HoldsEachGuarantee) {
  const std::vector<std::pair<std::string, std::string>> boards{
      {"1\nH 3 1 3\n", "f:2: the target must have length 2"},
      {"2\nH 3 3 2\nH 3 1 2\n", "f:3: the target must be the only horizontal block"},
      {"3\nH 3 2 2\nV 1 1 3\nV 4 1 3\n", "f:4: a row or column must not hold, along it, two blocks of length 3"},
      {"4\nH 3 2 2\nH 1 1 2\nH 1 3 2\nH 1 5 2\n", "f:5: a row or column must not hold, along it, three blocks"},
      {"6\nH 3 1 2\nV 1 6 3\nV 4 6 2\nH 6 5 2\nH 6 2 3\nV 4 1 3\n", "no solution"}};
  for (const auto& board : boards) EXPECT_TRUE(has(errorOf([&] { validate({"f", board.first}); }), board.second));
}

TEST(GridlockGen, GivesExactlyTheMovesAskedFor) {
  for (int moves = 1; moves <= 24; ++moves) {
    common::Random random(static_cast<std::uint64_t>(moves));
    const Board board = BoardMaker(random).boardWithMoves(moves);
    EXPECT_EQ(naiveSearch(toNotation(board)).moves, moves);
    EXPECT_EQ(errorOf([&] { validate({"f", writeBoard(board)}); }), "no error");
  }
  for (const int moves : {42, 51}) {
    common::Random random(1);
    const Board board = BoardMaker(random).descendTo(moves);
    EXPECT_EQ(naiveSearch(toNotation(board)).moves, moves);
    EXPECT_EQ(errorOf([&] { validate({"f", writeBoard(board)}); }), "no error");
  }
  const Result tooMany = Shell().run("gridlock gen --seed 1 --moves 52");
  EXPECT_EQ(tooMany.status, 1);
  EXPECT_TRUE(has(tooMany.err, "the hardest needs 51"));
}

}  // namespace
}  // namespace tests
