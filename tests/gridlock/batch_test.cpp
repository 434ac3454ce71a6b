// Lists of puzzles, and lists of answers.
#include "gridlock/tools/formats/list/puzzle_list.h"
#include "gridlock/tools/making/board_maker.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

const std::string kShut = "ooooooooooooAAxooooooooooooooooooooo";

Result batch(const std::string& input, const std::string& options = "") {
  const Shell shell;
  shell.write("f", input);
  return shell.run("gridlock batch f " + options);
}

TEST(Batch, KeepsTheGoodLinesAndRanksTheStatuses) {
  const Result result = batch(kBoard + "\nnonsense\n\n# note\n" + kShut + "\r\n" +
                              std::string(gridlock::kMaxLineBytes + 1, 'o') + '\n' + kRows);
  EXPECT_EQ(result.out, kLine + "-- " + kShut + '\n' + kLine);
  EXPECT_EQ(result.err,
            "f:6: the line is longer than the limit of 1 MiB\n"
            "f:2: note: skipped 1 line with no board, such as a title\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(batch(kLine + kShut).status, 1);
  EXPECT_EQ(batch("").status, 0);
  EXPECT_EQ(batch("no board at all").status, 2);
  EXPECT_EQ(batch(kShut + '\n' + kBoard, "--cluster").out, "-- " + kShut + " 1\n02 " + kBoard + " 14\n");
}

TEST(Batch, NeverGuessesAtABrokenRunOfRows) {
  EXPECT_EQ(batch(kRows + kRows).out, kLine + kLine);
  const Result glued = batch(kRows.substr(7) + kRows + kBoard);
  EXPECT_EQ(glued.out, kLine);
  EXPECT_TRUE(has(glued.err, "f:1: expected 6 rows for each board, found 11 rows up to line 11; it reads: ooBooo AAB"));
  const Result apart = batch(kRows + '\n' + kRows.substr(7) + '\n' + kRows);
  EXPECT_EQ(apart.out, kLine + kLine);
  EXPECT_TRUE(has(apart.err, "f:8: expected 6 rows for each board, found 5 rows up to line 12"));
  EXPECT_EQ(batch("o o B o o o\n\nooBooo\n\nAABooo\n\noooooo\n\noooooo\n\noooooo\n").out, kLine);
}

TEST(Batch, ReadsEachKindOfList) {
  struct List {
    const char* call;
    const char* counts;
    int status;
    const char* message;
  };
  const std::vector<List> lists{
      {"five-then-seven-rows.txt", "", 2, "found 7 rows"},
      {"truck-named-o.txt", "03", 0, ""},
      {"hash-walls.txt", "0201", 0, ""},
      {"hash-first.csv", "02", 0, "2 comment lines with a board"},
      {"two-possible-targets.txt", "", 2, "the target may be C or A; --target"},
      {"two-possible-targets.txt --target A", "02", 0, ""},
      {"fuel.txt", "", 2, "the cars' fuel"},
      {"header.csv", "02", 0, ""},
      {"boards.jsonl", "02020202", 0, ""},
      {"array.json", "020202", 0, ""},
      {"rows-on-a-line.txt", "0202", 0, ""},
      {"zero-empty.txt", "02", 0, ""},
      {"digits.txt", "0202", 0, ""},
      {"typo-in-row-1.txt", "", 2,
       "typo-in-row-1.txt:1: a cell is a Latin letter, a digit or a dot, but this row has \"*\""},
      {"short-row.txt", "", 2, "short-row.txt:4: expected a row of 6 cells, found 5"},
      {"red-in-row-4.txt", "", 2, "the target may be B or r; --target"},
      {"single-quotes.txt", "0202", 0, "skipped"},
      {"a-title-each.txt", "0202", 0, "skipped 2 lines"},
      {"underscores.txt", "02", 0, ""},
      {"digit-names.txt", "02", 0, ""},
      {"target-named-x.txt", "02", 0, ""}};
  for (const List& list : lists) {
    const Result result =
        Shell().run(common::concat("cd \"$SOURCE\"/tests/inputs/gridlock/lists; gridlock batch ", list.call));
    std::string counts;
    for (const std::string& line : linesOf(result.out)) counts += line.substr(0, 2);
    EXPECT_EQ(counts, list.counts) << list.call;
    EXPECT_EQ(result.status, list.status) << list.call;
    EXPECT_TRUE(saysOrIsSilent(result.err, list.message)) << list.call;
  }
}

TEST(Batch, GivesNoAnswerFromRowsThatMayBeOutOfStep) {
  const Result result = batch(kRows.substr(7) + kRows + kRows + kRows.substr(0, 7));
  EXPECT_EQ(result.out, "");
  EXPECT_TRUE(
      has(result.err, "f:1: expected 6 rows for each board, found 18 rows up to line 18 that may be out of step"));
  EXPECT_EQ(batch(kRows + "oooooZ\n" + kRows.substr(7) + kRows).out, kLine + kLine) << "one typo costs one board";
  EXPECT_EQ(batch(kRows.substr(0, 14) + "# the exit\n" + kRows.substr(14)).out, kLine);
}

TEST(Batch, ReadsItsOwnLinesWithTheirTargets) {
  const std::string board = "......AAB.....BCC...................";
  for (const std::string option : {"--target A", "--target C"}) {
    const std::string line = outputOf(batch(board, option));
    const Result again = batch(line);
    EXPECT_EQ(again.out + again.err, line);
    EXPECT_EQ(again.status, 0);
  }
  EXPECT_TRUE(has(batch("07 " + board).err, "--target NAME"));
}

TEST(Batch, ADamagedRowCostsOneBoardAndOneError) {
  for (std::size_t row = 1; row < 6; ++row) {
    for (const char* damaged : {"GHIAA", "GH*IAA", "GHIAAMM"}) {
      const Result result =
          batch(common::concat(kRows, '\n', std::string(kRows).replace(7 * row, 6, damaged), '\n', kRows));
      EXPECT_EQ(result.out, kLine + kLine);
      EXPECT_EQ(linesOf(result.err).size(), 1U) << result.err;
      EXPECT_TRUE(has(result.err, common::concat("f:", 8 + row, ": ")));
    }
  }
}

TEST(Batch, QuotesABadLineWholeSinceTheOutputMayReplaceIt) {
  const std::string line = kBoard.substr(1) + ' ' + std::string(200, '7') + " \x1B end";
  EXPECT_TRUE(has(batch(line).err, common::printable(line) + '\n'));
}

TEST(Batch, TellsACommentFromARowThatStartsWithAWall) {
  for (const std::string comment : {"#board\n", "######\n", "########\n", "# easy\n"}) {
    const Result result = batch(common::concat(comment, kRows, comment));
    EXPECT_EQ(result.out + result.err, kLine) << comment;
    EXPECT_EQ(Shell().run(common::concat("echo '", comment, kRows, comment, "' | gridlock")).out, kLine) << comment;
  }
  EXPECT_EQ(batch("#BCDEF\n#BCDEF\n#AAooo\n######\n######\n######\n").out.substr(0, 9), "01 #BCDEF");
  EXPECT_EQ(batch("#BCDEF\n#BCDEF\n#AAooo\n######\n######\n").status, 2);
}

TEST(Batch, TakesNoRulerForARow) {
  const std::string wordy = "oHBBCC\noHooJK\noHAAJK\nxEEoJo\nooIooL\nFFIGGL\n";  // its last row looks like a title
  for (const std::string ruler : {"######\n", "------\n", "______\n"}) {
    EXPECT_EQ(linesOf(batch(common::concat(ruler, wordy, ruler, wordy, ruler)).out).size(), 2U) << ruler;
    const Result lost = batch(ruler + ".....x\n.....D\nAA...D\n......\n......\n");
    EXPECT_EQ(lost.out, "") << ruler;
    EXPECT_EQ(lost.status, 2) << ruler;
  }
}

TEST(Batch, RefusesGridsThatOnlyPlainGridlockReads) {
  for (const std::string& grid : {"6 6\n1\n  K\n" + kRows, "6 6\n1\n" + kRows + "  K\n", std::string("..B.\nAAB.\n")}) {
    const Result result = batch(common::concat(grid, '\n', kLine));
    EXPECT_EQ(result.out, kLine) << grid;
    EXPECT_TRUE(has(result.err, "plain \"gridlock\" reads"));
  }
}

TEST(Batch, ALostRowYieldsNoBoardThatNobodyWrote) {
  common::Random random(2);
  std::vector<std::string> boards(60);
  for (std::string& board : boards) board = toNotation(gridlock::BoardMaker(random).anyBoard(random.between(2, 9)));
  std::size_t kept = 0;
  for (int turn = 0; turn < 300; ++turn) {
    std::string written;
    std::vector<std::string> lines;
    for (int i = 0; i < 8; ++i) {
      const std::string board = boards[random.below(boards.size())];
      written += board + ' ';
      for (std::size_t row = 0; row < 6; ++row)
        lines.push_back(board.substr(6 * row, 6) + (turn % 3 == 2 ? "\n\n" : "\n"));
      if (turn % 3 == 1) lines.back() += '\n';
    }
    const std::size_t lost = random.below(lines.size());
    lines[lost].erase(0, 7);
    std::string text;
    for (const std::string& line : lines) text += line;
    gridlock::PuzzleList list(gridlock::streamOf(text), "f");
    int faults = 0;
    while (const std::optional<gridlock::Entry> next = list.next()) {
      const gridlock::Entry& entry = *next;
      ASSERT_TRUE(has(written, entry.board + ' ')) << turn;
      faults += entry.fault.empty() ? 0 : 1;
      kept += entry.fault.empty() ? 1U : 0U;
    }
    EXPECT_GE(faults, 1) << turn;
  }
  EXPECT_GE(kept, 100U * 7) << "blank lines must save the other boards";
}

// The writer goes on only when it has an answer, so no test depends on how long a pause is.
TEST(Batch, APauseEndsRowsThatMakeWholeBoards) {
  const Shell shell;
  const std::string call =
      "mkfifo in out; gridlock batch in > out 2>&1 & exec 4< out 3> in\n"
      "cat first >&3; read -r -t 60 got <&4; echo \"${got:0:12}\"; cat second >&3; exec 3>&-; cut -c 1-12 <&4; rm in "
      "out";
  shell.write("second", kRows.substr(7));
  shell.write("first", kRows);
  EXPECT_EQ(shell.run(call).out, "02 ooBoooooB\nin:7: expect\n");
  EXPECT_TRUE(has(shell.run("cat first second > both; gridlock batch both").err, "found 11 rows"));
  shell.write("first", kRows.substr(7) + kRows.substr(0, 7));
  EXPECT_EQ(shell.run(call).out, "in:1: block \nin:7: expect\n");
}

TEST(Batch, APauseInsideABoardChangesNothing) {
  const Shell shell;
  shell.write("first", kRows.substr(0, 35));
  shell.write("second", kRows.substr(35));
  EXPECT_EQ(shell.run("(cat first; sleep 1.2; cat second) | gridlock batch").out, kLine);
}

TEST(Batch, TakesSquaresOfAnySizeAndAnyTarget) {
  EXPECT_EQ(batch("..B.AAB.........\n").out, "02 ..B.AAB......... B+2 A+2\n");
  EXPECT_TRUE(has(batch("..B.AAB......... " + kBoard).err, "expected one board on the line"));
  EXPECT_TRUE(has(batch("AA" + std::string(287, '.')).err, "3 to 16 cells a side, but this one is 17 by 17"));
  EXPECT_EQ(batch("..B.AAB.........,0.3333333333333333").status, 0);
  EXPECT_EQ(batch('#' + kBoard.substr(1) + "|2").out.substr(0, 4), "02 #");
  EXPECT_EQ(batch("QQ.B.....B..........................", "--target Q").out.substr(39), " B+4 Q+4\n");
  EXPECT_TRUE(has(batch(kBoard, "--target B").err, "f:1: the target B leaves to the right"));
  EXPECT_EQ(batch(kBoard, "--steps").out, "07 " + kBoard + " B+3 A+4\n");
}

TEST(Verify, MarksEachAnswerAndSaysWhy) {
  const std::vector<std::array<std::string, 3>> answers{
      {"B+3 A+4", "ok 02 02", ""},
      {"BD3 AR4", "ok 02 02", ""},
      {"BD3 AR6", "ok 02 02", ""},
      {"B+1 B+2 A+4", "long 03 02", ""},
      {"", "unfinished 00 02", " the way out is still shut by block B at row 3, column 3"},
      {"B+3", "unfinished 01 02", " the way is clear, but the target has not moved to the exit"},
      {"B+4", "illegal 01 02", " move 1, \"B+4\": block B slides down into the edge of the board"},
      {"A+4", "illegal 01 02", " move 1, \"A+4\": block A slides right into block B at row 3, column 3"},
      {"BR3 AR4", "illegal 02 02", " move 1, \"BR3\": block B slides only up and down"},
      {"B+3 Z+4", "illegal 02 02", " move 2, \"Z+4\": there is no block \"Z\""},
      {"B+0", "illegal 01 02", " move 1, \"B+0\": a shift of 0 is not a move"},
      {"B+3 A+6 B-1", "illegal 03 02", " move 3, \"B-1\": the target has left already"},
      {"B+3 \x1B"
       "c",
       "illegal 01 02", R"( move 2, "\x1Bc": expected a move such as B+3 or BD3)"}};
  for (const auto& [moves, mark, reason] : answers) {
    const Result result = batch(common::concat(kBoard, ' ', moves), "--verify");
    EXPECT_EQ(result.out + result.err, common::concat(mark, ' ', kBoard, reason, '\n'));
    EXPECT_EQ(result.status, mark[0] == 'o' ? 0 : 1) << moves;
  }
  EXPECT_EQ(batch(kBoard + " B+1 B+2 A+4", "--verify --steps").out, "ok 07 07 " + kBoard + '\n');
  EXPECT_EQ(batch(kBoard + " B+3 B-1 B+1 A+4", "--verify --steps").out, "long 09 07 " + kBoard + '\n');
}

TEST(Verify, RefusesMovesThatHaveNoBoard) {
  EXPECT_TRUE(has(batch("B+3 A+4 " + kBoard, "--verify").err, "f:1: the moves stand before the board"));
  EXPECT_TRUE(has(batch(kLine + "None B+3 A+4", "--verify").err, "f:2: found moves, but no board"));
}

TEST(Verify, PassesOurOwnAnswers) {
  common::Random random(3);
  std::string input = kShut + "\nooooooooooooooooAAoooooooooooooooooo\n";
  for (int moves = 1; moves <= 20; ++moves)
    input += toNotation(gridlock::BoardMaker(random).boardWithMoves(moves)) + '\n';
  for (const std::string option : {"", "--steps"}) {
    const Result result = batch(input, common::concat(option, " | gridlock batch --verify ", option));
    EXPECT_EQ(linesOf(result.out).size(), 22U);
    EXPECT_EQ(result.status, 0) << result.out;
  }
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

TEST(Batch, TellsAWriterThatWaitsOfATypo) {
  const Result result = Shell().run("mkfifo in out; gridlock batch in 2> out & exec 4< out 3> in; printf 'oooooZ\\n" +
                                    kRows.substr(7) + "' >&3; read -r -t 60 line <&4; echo \"$line\"; exec 3>&-; wait");
  EXPECT_TRUE(has(result.out, "in:1: block Z"));
}

TEST(Batch, GivesTheSameBytesOnAnyNumberOfThreads) {
  common::Random random(1);
  std::string input;
  for (int i = 0; i < 1500; ++i)
    input += i % 97 == 0 ? kBoard.substr(1) + '\n'
                         : toNotation(gridlock::BoardMaker(random).anyBoard(i % 50 == 0 ? 12 : 3)) + '\n';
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

TEST(Batch, ReplacesAFileOnlyWhenTheRunIsComplete) {
  const Shell shell;
  shell.write("L", kBoard + '\n');
  EXPECT_EQ(shell.run("(sleep 0.2; sort L) | gridlock batch -o L; cat L").out, kLine);
  const Result stopped =
      shell.run("echo old > L; mkfifo in; exec 3<> in; gridlock batch in -o L & echo " + kBoard +
                " >&3\nuntil grep -qs A .unfinished-*; do sleep 0.01; done; kill $!; wait $!; echo $?; ls -A; cat L");
  EXPECT_EQ(stopped.out, "143\nL\nin\nold\n");
}

TEST(Batch, FillsANewFileAsItGoes) {
  const Result result = Shell().run(
      "(echo " + kBoard + "; until [ -s new ]; do sleep 0.01; done; cat new >&3) 3>&2 | gridlock batch -o new");
  EXPECT_EQ(result.err, kLine);
}

TEST(Batch, LeavesAFileWhenItAnswersNothing) {
  for (const std::string& input : {kGridlockSample, kBoard.substr(1), std::string()}) {
    const Shell shell;
    shell.write("f", input);
    const Result result = shell.run("echo old > OLD; gridlock batch f -o OLD; ls -A; cat OLD");
    EXPECT_EQ(result.out, "OLD\nf\nold\n");
    EXPECT_TRUE(has(result.err, "OLD: left as it was"));
  }
}

TEST(Batch, KeepsItsMessagesOutOfTheResult) {
  EXPECT_EQ(Shell().run("printf 'title\\n" + kLine + "' | gridlock batch -o out 2>&-; cat out").out, kLine);
}

TEST(Batch, NeverOverwritesItsInput) {
  const Shell shell;
  shell.write("f", kLine);
  for (const char* call : {"gridlock batch f -o f", "gridlock batch f >> f", "gridlock batch . -o f"}) {
    EXPECT_EQ(shell.run(call).status, 2) << call;
    EXPECT_EQ(shell.read("f"), kLine);
  }
}

}  // namespace
}  // namespace tests
