// One board, in each format that plain `gridlock` reads.
#include "gridlock/tools/tools.h"
#include "tests/support.h"

namespace tests {
namespace {

const std::string kCars = "car,orientation,col,row,length\n";

std::string answerTo(const std::string& input, const std::string& name = "f") {
  std::string answer;
  const std::string error = errorOf([&] { answer = gridlock::answerOtherFormat({name, input}).text; });
  return answer.empty() ? error : answer;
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
  EXPECT_EQ(answerTo("19\nH 3 1 2"), "f:1: expected the number of blocks (1 to 18), found \"19\"");
}

TEST(Notation, FindsTheTarget) {
  EXPECT_EQ(answerTo("oooooooooooo.AA.XXoooooooooooooooooo"), "00 oooooooooooo.AA.XXoooooooooooooooooo\n");
  EXPECT_EQ(answerTo("oooooooooooo.AA.BBoooooooooooooooooo"), "-- oooooooooooo.AA.BBoooooooooooooooooo\n");
  EXPECT_EQ(answerTo("RR........AA.............").substr(0, 2), "01");
  EXPECT_EQ(answerTo("AAooooooooBBooooooooooooo"), "01 AAooooooooBBooooooooooooo A+3\n") << "as convert writes it";
}

TEST(Notation, AsksWhereTheTargetOrTheWallsAreInDoubt) {
  EXPECT_EQ(answerTo("XXoooooooooo.AA.BBoooooooooooooooooo"),
            "f:1: the target may be A or X; --target NAME says which");
  EXPECT_TRUE(has(answerTo("oooooooooooo.AA.rroooooooooooooooooo"), "may be A or r"));
  EXPECT_TRUE(has(answerTo("ooooooooooooOObb..oooooooooooooooooo"), "may be b or O"));
  EXPECT_TRUE(has(answerTo("..x.....x...AAb.....b..............."), "x may be walls or a block"));
  EXPECT_EQ(answerTo("ooxoooooxoooAAbooooobooooooooooooooo").substr(0, 2), "02");
}

TEST(Notation, RefusesBrokenBoards) {
  EXPECT_TRUE(has(answerTo("oooooBBoooooAAoooooooooooooooooooooo"), "f:1: block B, which starts at row 1, column 6"));
  EXPECT_TRUE(has(answerTo("BBoBooooooooAAoooooooooooooooooooooo"), "2 or more cells in a line"));
  EXPECT_TRUE(has(answerTo(std::string(36, 'o')), "no target"));
  EXPECT_TRUE(has(answerTo(kBoard.substr(1)), "has 35 cells"));
  EXPECT_TRUE(has(answerTo("oo\u0410" + kBoard.substr(3)), "character 3 of the board is not a Latin letter"));
  EXPECT_TRUE(has(answerTo("ooBooo\n" + kRows), "found 7 rows"));
  EXPECT_TRUE(has(answerTo("o7" + kBoard.substr(2)), "block 7, which starts at row 1, column 2"));
  EXPECT_TRUE(has(answerTo(kBoard + ' ' + common::replaced(kBoard, "B", "C")), "one board on the line"));
}

TEST(Notation, PlainGridlockTakesOneBoard) {
  for (const std::string& input :
       {kBoard, kRows, "Puzzle one\n\n" + kRows, "Sample\n" + kLine, "Puzzle\n" + kRows, "Sample\nPuzzle\n" + kRows,
        "Sample\nPuzzle\n" + kLine, "https://example.org/a/b/c/task/11555\n" + kLine, "7,\"" + kBoard + "\";x"}) {
    EXPECT_EQ(answerTo(input), kLine) << input;
  }
  EXPECT_EQ(answerTo("Sample\n1\nH 3 1 2\n"), "1\n");
  EXPECT_EQ(answerTo("# two\n" + kLine + kLine), "f:3: found a second board; \"gridlock batch\" solves many");
}

TEST(AnyBoard, AnswersEachKindInKind) {
  const std::map<std::string, std::string> answers{
      {"cars-6x6.csv", "car,move\nB,-1\nX,4\n"},
      {"cars-9x9.csv", "car,move\nB,2\nX,7\n"},
      {"exit-left-4x7.txt", "03 ...B......BPP...CC.......... C+2 B+2 P-4\n"},
      {"exit-right.txt", "02 .........B..PP.B.................... B-1 P+4\n"},
      {"exit-top.txt", "02 .............BB.....P.....P......... B-1 P-3\n"},
      {"length-4.txt", "01 ............AA.....BBBB............. A+4\n"},
      {"size-4x4.txt", "02 ooooooBoAABooooo B-1 A+2\n"},
      {"size-8x8.txt", "02 ooooooooooooooooooooooooAAoBoooooooBoooooooooooooooooooooooooooo B+1 A+6\n"},
      {"target-in-row-2.txt", "02 ......AAB.....B..................... B+3 A+4\n"}};
  EXPECT_EQ(filesIn("tests/inputs/gridlock/boards", ".txt").size() + 2, answers.size());
  for (const auto& [name, answer] : answers) {
    const Result result = Shell().run("gridlock \"$SOURCE\"/tests/inputs/gridlock/boards/" + name);
    EXPECT_EQ(result.out, answer) << name;
    EXPECT_EQ(result.status, 0) << name;
  }
}

TEST(Grid, FindsTheExitOnEachSide) {
  EXPECT_EQ(answerTo("3 4\n1\nPPA.K\n..A.\n....\n"), "02 PPA...A..... A+1 P+2\n");
  EXPECT_EQ(answerTo("3 4\n1\nK.APP\n .A..\n ....\n"), "02 .APP.A...... A+1 P-2\n");
  EXPECT_EQ(answerTo("3 3\n1\nK\nAA.\nP..\nP..\n"), "02 AA.P..P.. A+1 P-1\n");
  EXPECT_EQ(answerTo("3 3\n1\n..P\n..P\n.AA\n  K\n"), "02 ..P..P.AA A-1 P+1\n");
  EXPECT_EQ(answerTo("3 3\n0\n   K\n . . .\n . P .\n . P .\n"), "01 ....P..P. P-1\n");
  EXPECT_EQ(answerTo("3 4\n1\nK.PPK\n ...K\n ....\n"), "01 .PPK...K.... P-1\n");
  EXPECT_EQ(answerTo("AA..\nQQ-- ->\n....\n....\n"), "01 AA..QQ--........ Q+2\n");
  EXPECT_EQ(answerTo("..B..\nAAB..\n.....\n"), "-- ..B..AAB.......\n");
  EXPECT_EQ(answerTo("..C.\n..C.\n.111\nAA..\n").substr(0, 2), "01");
}

TEST(Grid, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> grids{
      {"3 4\n1\nPPA.\n..A.K\n....\n", "f:3: the exit K is not in line with the target P, which slides along row 1"},
      {"3 4\n1\nPPA.\n..A.\n....\n", "f:3: the board has no exit"},
      {"3 4\n2\nPPA.K\n..A.\n....\n", "says 2 blocks besides the target, but the grid has 1"},
      {"3 4\n1\nPPA.K\n..A.K\n....\n", "f:4: found a second exit K"},
      {"3 4\n1\nPPA.K\n..A\n....\n", "f:4: expected a row of 4 cells, found 3: \"..A\""},
      {"17 4\n1\nPPA.K\n", "f:1: a board has 3 to 16 cells a side, but this one is 17 by 4"},
      {"AAB.\n..B.\n....\n....\n\nAA..\n", "f:6: expected the end of the input after the board"},
      {kRows.substr(7), "write \"5 6\" on a line above it"},
      {kRows + kRows, "found a second board"},
      {"AA..\n....\n.... >\n....\n", "no block lies along row 3, which has the exit"},
      {"AA.. >\n....\nBB.. >\n....\n", "two rows are marked as the exit"}};
  for (const auto& [grid, message] : grids) EXPECT_TRUE(has(answerTo(grid), message));
  EXPECT_EQ(answerTo("5 6\n" + kRows.substr(0, 35)), "-- " + kBoard.substr(0, 30) + '\n');
}

TEST(Cars, TakeTheirSizeFromTheOptionOrTheName) {
  const Shell shell;
  for (const char* name : {"cars.csv", "cars9x9_4.csv"}) shell.write(name, kCars + "X,H,1,2,2\nAB,V,4,1,2\n");
  EXPECT_TRUE(has(shell.run("gridlock cars9x9_4.csv").out, "\nX,7\n"));
  EXPECT_TRUE(has(shell.run("gridlock cars9x9_4.csv --size 16").out, "\nX,14\n"));
  EXPECT_TRUE(has(shell.run("gridlock cars.csv --size 3").err, "cars.csv:3: expected the col of car AB (1 to 3)"));
}

TEST(Cars, FindTheirColumnsByName) {
  EXPECT_EQ(answerTo(',' + kCars + "0,X,H,1.0,2,2\n1,B,V,4,1,2\n", "4x4"), "car,move\nB,2\nX,2\n");
  EXPECT_EQ(answerTo("Row;Col;colour;Length;Car;Orientation\n2;1;red;2;X;h\n1;4;blue;2;B;v\n", "4x4"),
            "car,move\nB,2\nX,2\n");
}

TEST(AnyBoard, ReadsWhatIsThere) {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"cars-empty-cell.csv --size 6", "car,move\nB,-2\nX,4\n"},
      {"cars-note.csv --size 6", "car,move\nB,3\nX,4\n"},
      {"exit-csv.txt", "02 "},
      {"zero-empty.txt", "02 "},
      {"red-in-row-4.txt", "may be B or r; --target"},
      {"typo-in-row-1.txt", ":1: a cell is a Latin letter, a digit or a dot, but this row has \"*\""},
      {"short-row.txt", ":4: expected a row of 6 cells, found 5"},
      {"array.json", ":3: found a second board"}};
  for (const auto& [call, part] : calls)
    EXPECT_TRUE(has(Shell().run("cd \"$SOURCE\"/tests/inputs/gridlock/lists; gridlock 2>&1 " + call).out, part));
  EXPECT_EQ(answerTo("car orientation col row length\nX H 1 2 2\n\nB  V 4 1 2\n", "4x4"), "car,move\nB,2\nX,2\n");
}

TEST(Cars, NameTheLineAndTheCause) {
  const auto errorFor = [](const std::string& cars) { return answerTo(kCars + cars, "9x9"); };
  EXPECT_EQ(errorFor("X,H,1,2,2\nB,V,2,1,2\n"), "9x9:3: car B overlaps car X at row 2, column 2");
  EXPECT_EQ(errorFor("X,H,1,2,2\nX,V,4,1,2\n"), "9x9:3: there is already a car named X");
  EXPECT_EQ(errorFor("X,H,9,2,2\n"), "9x9:2: car X sticks out of the 9x9 board");
  EXPECT_TRUE(has(errorFor("X,H,1,2\n"), ":2: expected 5 values"));
  EXPECT_TRUE(has(errorFor("A,H,1,2,2\n"), "there is no block \"X\""));
  const Result commented =
      Shell().run(R"(printf 'car,orientation,col,row,length\nX,H,1,3,2\n#B,V,4,1,3\n' | gridlock --size 6)");
  EXPECT_EQ(commented.out, "car,move\nX,4\n");
  EXPECT_TRUE(has(commented.err, "stdin:3: note: skipped a comment with a car"));
}

const std::string kInDoubtful = "cd \"$SOURCE\"/tests/inputs/gridlock/doubtful; gridlock ";

TEST(AnyFormat, IsReadRightlyOrRefused) {
  const std::string marked = "02 ..B.....B...AAB..................... B+3 A+4\n";
  const std::vector<std::array<std::string, 3>> calls{
      {"no-size.csv", "", "give --size N"},
      {"no-size.csv --size 6", "car,move\nB,3\nX,4\n", ""},
      {"two-targets.txt", "", "the target may be A or r; --target NAME"},
      {"hash-in-note6x6.csv", "car,move\nQ,3\nX,4\n", ""},
      {"ditto-marks6x6.csv", "", ":3: a \" here would swallow a later car"},
      {"two-line-note6x6.csv", "car,move\nB,3\nX,4\n", ""},
      {"hash-in-cars.csv --size 6", "car,move\nB,3\nX,4\n", ""},
      {"exit-mark.txt", marked, ""},
      {"exit-word.txt", marked, ""},
      {"batch exit-word.txt", marked, ""},
      {"label-and-count.in", "2\n2 3\n", "note: line 1 was skipped as a title"},
      {"russian-header.csv --board \u0423\u0440\u043E\u0432\u0435\u043D\u044C", kLine, ""},
      {"target-in-middle-row.txt", "", "may be A or z; --target"},
      {"small-x-target.txt", "", "may be A or x; --target"},
      {"from-zero.csv --size 6", "", "expected the col of car X (1 to 6)"},
      {"other-table.csv --size 6", "", ":1: there is no column \"col\""},
      {"no-length7x7.csv", "", ":1: there is no column \"length\""},
      {"ten-cars.txt", "", ":5: a block's name is one character, but this row has \"10\""},
      {"batch ten-cars.txt", "", ":5: a block's name is one character"},
      {"numbered-cars.txt", "", "gridlock/docs/boards.md has the other formats"}};
  for (const auto& [call, answer, message] : calls) {
    const Result result = Shell().run(kInDoubtful + call);
    EXPECT_EQ(result.out, answer) << call;
    EXPECT_EQ(result.status, answer.empty() ? 2 : 0) << call;
    EXPECT_TRUE(saysOrIsSilent(result.err, message)) << call;
  }
  EXPECT_TRUE(has(answerTo("Sample 1\nH 3 1 2\nV 1 3 3\n"), "expected the end of the input after 1 block"));
}

TEST(Cars, AnAnswerIsReadByItsHeader) {
  for (const char* answer : {"answer-with-index.csv", "answer-swapped.csv", "<(echo B,3; echo X,4)", "<(echo B+3 X+4)"})
    EXPECT_TRUE(has(Shell().run(common::concat(kInDoubtful, "show cars6x6.csv ", answer)).out, "ok: 2 moves"))
        << answer;
  for (const char* answer : {"car,move B,3,1 X,4", "car,move B,three X,4", "car,move B X,4"})
    EXPECT_EQ(Shell().run(common::concat(kInDoubtful, "show cars6x6.csv <(printf '%s\\n' ", answer, ')')).status, 1)
        << answer;
}

TEST(Cars, TakeOnlyWholeNumbers) {
  const std::string header = "printf 'car,orientation,col,row,length\\n";
  EXPECT_EQ(Shell().run(header + "X,H,2.0,3,2\\n' | gridlock - --size 6").out, "car,move\nX,3\n");
  EXPECT_TRUE(has(Shell().run(header + "X,H,2.5,3,2\\n' | gridlock - --size 6").err, "(1 to 6), found \"2.5\""));
}

}  // namespace
}  // namespace tests
