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
    EXPECT_EQ(outputOf(shell.run(call + " --threads 5")), result.out);
    EXPECT_EQ(shell.run("gridlock batch --verify list").status, 0);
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

// The cells of each block of a board on a line.
std::set<std::string> blocksOf(const std::string& board) {
  std::map<char, std::string> cells;
  for (std::size_t i = 0; i < board.size(); ++i) cells[board[i]] += concat(i, ' ');
  std::set<std::string> blocks;
  for (const auto& [mark, itsCells] : cells) {
    if (std::isupper(mark) != 0) blocks.insert(itsCells);
  }
  return blocks;
}

// How many levels have fewer than `distinct` blocks, or half of theirs, that some other level lacks.
int countTwins(const std::string& list, std::size_t distinct) {
  const std::vector<std::string> lines = linesOf(list);
  int twins = 0;
  for (const std::string& line : lines) {
    const std::set<std::string> blocks = blocksOf(line.substr(3, 36));
    const auto isTwin = [&](const std::string& other) {
      std::set<std::string> own = blocks;
      for (const std::string& block : blocksOf(other.substr(3, 36))) own.erase(block);
      return &other != &line && own.size() < std::min(distinct, blocks.size() / 2);
    };
    twins += std::any_of(lines.begin(), lines.end(), isTwin) ? 1 : 0;
  }
  return twins;
}

TEST(Levels, DifferFromEachOtherAndFromAnExcludedList) {
  const Shell shell;
  const std::string call = "gridlock levels --count 30 --moves 5-10 --seed ";
  EXPECT_GE(countTwins(shell.run(call + "1").out, 4), 5);
  const Result both =
      shell.run(concat(call, "1 --distinct 4 -o first; cat first; ", call, "2 --distinct 4 --exclude first"));
  EXPECT_EQ(linesOf(both.out).size(), 60U) << both.err;
  EXPECT_EQ(countTwins(both.out, 4), 0);
}

TEST(Levels, ShareNoClusterWithAnExcludedBoardInAnyPositionOrLetters) {
  const Shell shell;
  const Result result = shell.run(R"(call='gridlock levels --seed 1 --count 12 --moves 5-10'
    $call -o first; gridlock batch --hardest first | tr BC CB > others; $call --exclude others -o second
    cat first second | gridlock batch --hardest --json | grep -o '"cluster": [^,]*' | sort -u | wc -l)");
  EXPECT_EQ(result.out, "24\n") << result.err;
  const std::map<std::string, std::string> faults{{"second -o second", "second"},
                                                  {"damaged", "damaged:2: "},
                                                  {"small", "small:1: --exclude takes boards of 6x6"},
                                                  {"title", "found no board to exclude"}};
  shell.write("damaged", kLine + kBoard.substr(1));
  shell.write("small", "AAooBoooBooooooo");
  shell.write("title", "my levels");
  for (const auto& [file, message] : faults) {
    const Result refused = shell.run("gridlock levels --seed 1 --count 1 --moves 5 --exclude " + file);
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(has(refused.err, message));
  }
}

TEST(Levels, MixTheirWalls) {
  const std::string call = "gridlock levels --seed 1 --count 24 --moves 5-10 --walls ";
  EXPECT_EQ(Shell().run(call + "0-2 | tr -cd 'x\\n' | sort -u").out, "\nx\nxx\n");
  EXPECT_TRUE(has(Shell().run(call + "0-3").err, "--walls takes a range within 0 to 2"));
}

TEST(Levels, HaveTheMovesThatShowDrawsAndPlayMakes) {
  const Result result = Shell().run(R"(gridlock levels --seed 2 --count 8 --moves 8-11 -o list
    while read -r _ board moves; do echo $board > board; echo $moves > key
      gridlock show board | grep ': block' > drawn || echo 'no move is drawn'
      gridlock show board key | grep ': block' | cmp - drawn
      yes '' | gridlock play board | grep -o 'Played [^.]*' | cut -c 8- | xargs | cmp - key
    done < list; gridlock batch list | diff - list | grep -c '^>')");
  EXPECT_TRUE(matches(result.out, "[4-8]\n")) << "so many must differ from what batch prints";
  EXPECT_FALSE(has(result.err, "cmp: ")) << "cmp tells of an output that ends early only there: " << result.err;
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
                                                  {"lists/wall.txt", "it has walls"}};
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

// For each drawing, the moves made and the moves still needed.
std::string countsOf(const Result& result) {
  std::string counts;
  for (const std::string& line : linesOf(result.out))
    counts += line.rfind("moves made", 0) == 0 ? concat(line[12], line.back(), ' ') : "";
  return counts;
}

TEST(Play, CountsMovesAndChangesNothingForAnIllegalOne) {
  const Result result = play("B+1 A+4\r\nbd1\nhint\nundo 1\nundo\nundo\n\nA+6\n");
  EXPECT_EQ(countsOf(result), "02 02 12 12 12 02 02 11 20 ");
  for (const char* part : {"Nothing moved: move 2, \"A+4\": block A slides right into block B", "A best move is B+2.",
                           "no move to take back", "The target is out, after 2 moves."})
    EXPECT_TRUE(has(result.out, part));
  EXPECT_EQ(result.status, 0);
}

TEST(Play, TakesShortWordsAndSaysWhatItDidNotUnderstand) {
  const Result result = play("B+1\nB+1\nu\nH\nB+1\n restart \nleft please\nq\nsolve\n");
  EXPECT_EQ(countsOf(result), "02 12 22 12 12 22 02 02 ");
  EXPECT_TRUE(has(result.out, "A best move is B+2."));
  EXPECT_TRUE(has(result.out, "I did not understand \"left please\". Type a move"));
  EXPECT_EQ(result.status, 1);
}

TEST(Play, SaysHowToGetItsBoardAgain) {
  const Result result =
      Shell().run("gridlock play > first 2> note; $(cut -d : -f 2 note) | cmp - first && wc -l < first");
  EXPECT_GT(std::stoi(result.out), 8);
  EXPECT_TRUE(has(result.err, "gridlock play --moves 6 --seed "));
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
