// The statement's format, the notation, and `batch`.
#include "gridlock/judge/board_maker.h"
#include "gridlock/verbs/solve.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

const std::string kBoard = "ooBoooooBoooAABooooooooooooooooooooo";
const std::string kRows = "ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\n";
const std::string kLine = "02 " + kBoard + " B+3 A+4\n";
const std::string kShut = "ooooooooooooAAxooooooooooooooooooooo";

std::string answerTo(const std::string& input) {
  std::string answer;
  const std::string error = errorOf([&] { answer = gridlock::solveInput({"f", input}).text; });
  return answer.empty() ? error : answer;
}

Result batch(const std::string& input, const std::string& options = "") {
  const Shell shell;
  shell.write("f", input);
  return shell.run("gridlock batch f " + options);
}

TEST(BoardFormat, TakesMoreThanTheStatementPromises) {
  EXPECT_EQ(answerTo("2 H 3 3 3 H 3 1 2"), "1\n");
  EXPECT_EQ(answerTo("4 H 3 5 2 V 1 1 2 V 3 1 2 V 5 1 2"), "1\n");
  EXPECT_TRUE(has(answerTo("2 H 3 1 2 H 3 5 2"), "no solution"));
}

TEST(BoardFormat, NamesTheLineAndTheCause) {
  EXPECT_EQ(answerTo("3\nH 3 1 2\nV 1 2 2\nH 2 2 2\n"), "f:4: block 3 overlaps block 2 at row 2, column 2");
  EXPECT_EQ(answerTo("1\nH 2 1 2"),
            "f:2: block 1 is the target, so it must be horizontal in row 3, but it is in row 2");
  EXPECT_EQ(answerTo("1\nH 3 6 2"), "f:2: block 1 sticks out of the board: it ends in column 7, and the last is 6");
  EXPECT_EQ(answerTo("1\nH 3 1 2\n\n7"), "f:4: expected the end of the input after 1 block, found \"7\"");
  EXPECT_EQ(answerTo("19"), "f:1: expected the number of blocks (1 to 18), found \"19\"");
}

TEST(Notation, FindsTheTarget) {
  EXPECT_EQ(answerTo("oooooooooooo.AA.XXoooooooooooooooooo"), "00 oooooooooooo.AA.XXoooooooooooooooooo\n");
  EXPECT_EQ(answerTo("XXoooooooooo.AA.BBoooooooooooooooooo"), "-- XXoooooooooo.AA.BBoooooooooooooooooo\n");
  EXPECT_EQ(answerTo("AAooooooooooOObb..oooooooooooooooooo"), "01 AAooooooooooOObb..oooooooooooooooooo b+2\n");
}

TEST(Notation, RefusesBrokenBoards) {
  EXPECT_TRUE(has(answerTo("oooooBBoooooAAoooooooooooooooooooooo"), "f:1: block B, which starts at row 1, column 6"));
  EXPECT_TRUE(has(answerTo("BBBBooooooooAAoooooooooooooooooooooo"), "2 or 3 cells in a line"));
  EXPECT_TRUE(has(answerTo(std::string(36, 'o')), "no target"));
  EXPECT_TRUE(has(answerTo(kBoard.substr(1)), "found one of 35"));
  EXPECT_TRUE(has(answerTo("oo\u0410" + kBoard.substr(3)), "character 3 of the board is not a Latin letter"));
  EXPECT_TRUE(has(answerTo("ooBooo\n" + kRows), "found 7 rows"));
  EXPECT_TRUE(has(answerTo("o7" + kBoard.substr(2)), "at row 1, column 2, found \"7\""));
  EXPECT_TRUE(has(answerTo(kBoard + ' ' + kBoard), "one board on the line, found 2"));
}

TEST(Notation, PlainGridlockTakesOneBoard) {
  for (const std::string& input : {kBoard, kRows, "Puzzle one\n\n" + kRows, "Sample\n" + kLine, "Puzzle\n" + kRows,
                                   "https://example.org/a/b/c/task/11555\n" + kLine, "7,\"" + kBoard + "\";x"}) {
    EXPECT_EQ(answerTo(input), kLine) << input;
  }
  EXPECT_EQ(answerTo("Sample\n1\nH 3 1 2\n"), "1\n");
  EXPECT_EQ(answerTo("# two\n" + kLine + kLine), "f:3: found a second board; \"gridlock batch\" solves many");
}

TEST(Batch, KeepsTheGoodLinesAndRanksTheStatuses) {
  const Result result =
      batch(kBoard + "\nnonsense\n\n# note\n" + kShut + "\r\n" + std::string(5000, 'o') + '\n' + kRows);
  EXPECT_EQ(result.out, kLine + "-- " + kShut + '\n' + kLine);
  EXPECT_EQ(result.err,
            "f:2: expected a board of 36 characters or a row of 6 alone, found \"nonsense\"\nf:6: the line is longer "
            "than the limit of 4 KiB\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(batch(kLine + kShut).status, 1);
  EXPECT_EQ(batch("").status, 0);
  EXPECT_EQ(batch(kShut + '\n' + kBoard, "--cluster").out, "-- " + kShut + " 1\n02 " + kBoard + " 14\n");
}

TEST(Batch, NeverGuessesAtABrokenRunOfRows) {
  EXPECT_EQ(batch(kRows + kRows).out, kLine + kLine);
  const Result glued = batch(kRows.substr(7) + kRows + kBoard);
  EXPECT_EQ(glued.out + glued.err, kLine + "f:1: expected 6 rows for each board, found 11 rows up to line 11\n");
  const Result apart = batch(kRows + '\n' + kRows.substr(7) + '\n' + kRows);
  EXPECT_EQ(apart.out + apart.err, kLine + kLine + "f:8: expected 6 rows for each board, found 5 rows up to line 12\n");
  EXPECT_EQ(batch("o o B o o o\n\nooBooo\n\nAABooo\n\noooooo\n\noooooo\n\noooooo\n").out, kLine);
}

TEST(Batch, AnswersAWriterThatWaits) {
  for (const std::string& board : {kBoard + '\n', kRows}) {
    const Shell shell;
    shell.write("board", board);
    const Result result = shell.run(
        "mkfifo in out; gridlock batch in -o out --threads 3 & exec 3> in 4< out\nfor turn in 1 2; do cat board >&3; "
        "read -r -t 60 line <&4; echo \"$line\"; done; exec 3>&-; wait");
    EXPECT_EQ(result.out, kLine + kLine);
  }
}

TEST(Batch, GivesTheSameBytesOnAnyNumberOfThreads) {
  common::Random random(1);
  std::string input;
  for (int i = 0; i < 1500; ++i)
    input += i % 97 == 0 ? "bad\n" : toNotation(gridlock::BoardMaker(random).anyBoard(i % 50 == 0 ? 12 : 3)) + '\n';
  const Result alone = batch(input, "--threads 1");
  EXPECT_EQ(linesOf(alone.out).size(), 1484U);
  for (const char* option : {"--threads 2", "--threads 16"}) {
    const Result together = batch(input, option);
    EXPECT_EQ(together.out + together.err, alone.out + alone.err);
  }
  EXPECT_EQ(batch(input, "--threads 16 > /dev/full").status, 2);
}

TEST(Batch, ReportsAFailedWriteWhileTheWriterWaits) {
  const Result result =
      Shell().run("mkfifo in; exec 3<>in; echo " + kBoard + " >&3; gridlock batch in --threads 4 -o /dev/full");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.err, "/dev/full: cannot write: no space left on device\n");
}

TEST(Batch, LosesNoFile) {
  const Shell shell;
  shell.write("f", kLine);
  for (const char* call : {"gridlock batch f -o f", "gridlock batch f >> f", "gridlock batch . -o f"}) {
    EXPECT_EQ(shell.run(call).status, 2) << call;
    EXPECT_EQ(shell.read("f"), kLine);
  }
}

}  // namespace
}  // namespace tests
