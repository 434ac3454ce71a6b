// `levels`, `convert` and `play`.
#include <set>

#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;

TEST(Levels, AreGradedDistinctAndNeedEveryBlock) {
  for (const int walls : {0, 1, 2}) {
    const Shell shell;
    const std::string call = concat("gridlock levels --seed 3 --count 12 --moves 5-10 --walls ", walls);
    const Result result = shell.run(call + " --threads 1 | tee list");
    const std::vector<std::string> lines = linesOf(result.out);
    ASSERT_EQ(lines.size(), 12U) << result.err;
    EXPECT_EQ(shell.run(call + " --threads 5").out, result.out);
    EXPECT_EQ(shell.run("gridlock batch list").out, result.out);
    std::set<std::string> positions;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string board = lines[i].substr(3, 36);
      const int moves = 5 + static_cast<int>(i) / 2;
      EXPECT_EQ(naiveSearch(board).moves, moves) << board;
      EXPECT_EQ(std::count(board.begin(), board.end(), 'x'), walls) << board;
      EXPECT_EQ(positions.count(board), 0U) << board;
      for (const auto& [position, distance] : naiveDistances({board})) positions.insert(position);
    }
    // Without any one block, or without its walls, a level is easier.
    const Result easier =
        shell.run(R"(while read -r moves board _; do for mark in $(fold -w 1 <<< $board | sort -u | tr -d Ao); do
      echo "{\"moves\": $((10#$moves)), \"board\": \"${board//$mark/o}\"}"; done; done < list | gridlock batch --json |
      sed -E 's/.*"best": ([0-9]+).*"moves": ([0-9]+).*/\1 \2/' | awk '{ ++seen[$1 < $2] } END { print (seen[1] > 40), seen[0] + 0 }')");
    EXPECT_EQ(easier.out, "1 0\n");
  }
}

// Users keep seeds. If the checksum changes, restore the old output.
TEST(Levels, ASeedNeverChanges) {
  EXPECT_EQ(Shell().run("gridlock levels --seed 1 --count 30 --moves 3-17 --walls 1 | cut -c 1-39 | cksum").out,
            "1812399876 1200\n");
}

TEST(Levels, SayWhatCannotBeFound) {
  const Result result = Shell().run("gridlock levels --seed 1 --count 4 --moves 1-2 --json");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(linesOf(result.out).size(), 3U);
  EXPECT_TRUE(has(result.out, R"({"line": 3, "board": ")"));
  EXPECT_EQ(result.err, "gridlock levels: found 3 levels, and gave up on 1 of 1 move\n");
  EXPECT_TRUE(has(Shell().run("gridlock levels --seed 1 --count 4 --moves 9-5").err, "--moves takes a range"));
}

TEST(Convert, KeepsTheAnswerOfEveryKindOfBoard) {
  const Result result = Shell().run(R"(printf 'AA....\n......\n....BB\n......\n......\n......\n' > far.txt
    gridlock convert far.txt --target A --to line | gridlock batch | cut -c 1-2,53-
    for board in "$SOURCE"/tests/inputs/gridlock/boards/*; do gridlock convert "$board" --to line | gridlock batch | cut -c 1-2; done | xargs)");
  EXPECT_EQ(result.out, "01 A+4\n02 02 03 02 02 01 02 02 02\n");
  EXPECT_EQ(
      Shell()
          .run(
              "echo " + kLine.substr(0, 39) +
              " | gridlock convert --to statement | tee t | gridlock validate && cat t && gridlock convert t --to line")
          .out,
      "2\nH 3 1 2\nV 1 3 3\n" + kBoard + '\n');
}

TEST(Convert, NamesWhatTheStatementCannotHold) {
  const std::map<std::string, std::string> causes{{"boards/size-4x4.txt", "it is 4x4"},
                                                  {"boards/length-4.txt", "block B is longer than 3"},
                                                  {"boards/target-in-row-2.txt", "not in row 3"},
                                                  {"first-release/comment-in-board.txt", "it has walls"}};
  for (const auto& [file, cause] : causes) {
    const Result result = Shell().run("gridlock convert --to statement \"$SOURCE\"/tests/inputs/gridlock/" + file);
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(has(result.err, cause));
  }
}

Result play(const std::string& typed, const std::string& board = kBoard) {
  const Shell shell;
  shell.write("board", board);
  shell.write("typed", typed);
  return shell.run("cat typed | gridlock play board");
}

TEST(Play, CountsMovesAndChangesNothingForAnIllegalOne) {
  const Result result = play("B+1 A+4\r\nbd1\nhint\nundo 1\nundo\nundo\n\nA+6\n");
  std::string counts;
  for (const std::string& line : linesOf(result.out))
    counts += line.rfind("moves made", 0) == 0 ? concat(line[12], line.back(), ' ') : "";
  EXPECT_EQ(counts, "02 02 12 12 12 02 02 11 20 ");
  for (const char* part : {"Nothing moved: move 2, \"A+4\": block A slides right into block B", "A best move is B+2.",
                           "no move to take back", "The target is out, after 2 moves."})
    EXPECT_TRUE(has(result.out, part));
  EXPECT_EQ(result.status, 0);
}

TEST(Play, ExitsByWhetherTheTargetIsOut) {
  EXPECT_EQ(play("B+3\n").status, 1);
  EXPECT_EQ(play("quit\nsolve\n").status, 1);
  EXPECT_TRUE(has(play("5 -3\nSOLVE", kGridlockSample).out, "after 4 moves"));
  EXPECT_TRUE(has(play("", "1 H 3 5 2").out, "\nThe target is out, after 0 moves."));
  EXPECT_TRUE(has(play("", "2 H 3 1 2 H 3 5 2").err, "no solution"));
  EXPECT_TRUE(has(Shell().run("yes '' | gridlock play --moves 9 --seed 4").out, "after 9 moves"));
  EXPECT_TRUE(has(Shell().run("echo solve | gridlock play").out, "after 6 moves"));
}

TEST(Play, TheLargestBoardFitsAScreen) {
  const std::vector<std::string> lines = linesOf(play("", "AA" + std::string(254, '.')).out);
  EXPECT_EQ(lines.size(), 24U);
  for (const std::string& line : lines) EXPECT_LE(line.size(), 80U);
}

}  // namespace
}  // namespace tests
