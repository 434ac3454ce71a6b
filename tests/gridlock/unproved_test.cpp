// What the verbs print when a search stops at a limit. Memory is the limit here, as it is the same on every run.
#include <filesystem>

#include "tests/support.h"

namespace tests {
namespace {

// The board needs 21 moves. It is in `table` and in `line`, and $STOP stops its search long before the proof.
Result runOnHardBoard(const std::string& script) {
  return Shell().run(R"(cp "$SOURCE"/tests/inputs/gridlock/large/loose12x12-20.csv table-12x12
    gridlock convert table-12x12 --to line | tr Rr 12 > line
    STOP='--memory-limit 2'
    SOME='--memory-limit 2 --time-limit 9999'
    )" + script);
}

const std::string kUnproved = R"(2[0-9] moves; not proved the shortest: at least (1[0-9]|20) are needed)";

TEST(Unproved, IsAnErrorWithoutTheOption) {
  for (const char* call : {"gridlock line", "gridlock table-12x12", "gridlock show line", "gridlock batch line"}) {
    const Result result = runOnHardBoard(call + std::string(" $STOP"));
    EXPECT_EQ(result.status, 2) << call;
    EXPECT_EQ(result.out, "") << call;
    EXPECT_TRUE(matches(result.err,
                        R"(.*: stopped at the limit of 2 MB: there is no solution of 1[0-9] moves or fewer, )"
                        R"(and no longer one was found; --memory-limit MB allows more.*\n)"));
  }
}

const std::string kHardest = R"( "$SOURCE"/tests/inputs/gridlock/large/loose12x12-38.csv )";

// Each gets a solution within 32 MB, long before its proof. A list cannot hold the first, which has too many blocks.
const std::string kOpenBoard = R"(cp "$SOURCE"/samples/boards/open16x16.csv board-16x16; board=board-16x16; )";
const std::string kListedBoard = "gridlock convert --to line" + kHardest + "> list; board=list; ";
// Draws the moves at the end of the file `message`, and prints the verdict. The limit keeps that search short.
const std::string kShowMoves = R"(
    sed 's/.*the best found is://' message | gridlock show $board - --memory-limit 1 | grep ^solved)";

TEST(Unproved, TheMessageAtTheMemoryLimitHasTheBestMoves) {
  const Shell shell;
  const Result result = shell.run(kOpenBoard + "gridlock $board --memory-limit 32 2> message; echo $?" + kShowMoves);
  EXPECT_TRUE(matches(result.out, "2\nsolved: (29|3[0-9]) moves; .*\n"));
  EXPECT_TRUE(matches(shell.read("message"), ".* the best found has [0-9]+; --memory-limit MB allows more; .*\n"));
}

TEST(Unproved, TheMessageAtASignalHasTheBestMoves) {
  if (!std::filesystem::exists("/proc/self/statm")) GTEST_SKIP() << "this system does not show a process's memory";
  const std::array<std::array<std::string, 4>, 3> cases{{{kOpenBoard, "INT", "gridlock $board -o out", "130"},
                                                         {kOpenBoard, "TERM", "gridlock show $board --svg out", "143"},
                                                         {kListedBoard, "INT", "gridlock batch $board -o out", "130"}}};
  for (const auto& [board, signal, call, status] : cases) {
    const Shell shell;
    shell.write("out", "earlier\n");
    const Result result =
        shell.run(common::concat(board, R"(bash "$SOURCE"/tests/scripts/interrupt.sh )", signal, " 32 ", call,
                                 " 2> message; cat out; ls -A | grep unfinished", kShowMoves));
    EXPECT_TRUE(matches(result.out, status + "\nearlier\nsolved: [23][0-9] moves; .*\n")) << call;
    EXPECT_TRUE(has(shell.read("message"), ": interrupted: there is no solution of ")) << call;
  }
}

// With 16 MB, one thread proves the board at once. Of four threads, each has too little, and has to wait for all of it.
TEST(Unproved, ThreadsOfAListShareTheMemoryAndPrintTheSame) {
  for (const auto& [options, count] : {std::pair("--memory-limit 16", "21"), {"$SOME", "2[0-9]\\?"}}) {
    const std::string call = common::concat("cat line line line line line > list; gridlock batch list ", options);
    const Result alone = runOnHardBoard(call + " --threads 1");
    const Result together = runOnHardBoard(call + " --threads 4");
    EXPECT_TRUE(matches(outputOf(alone), common::concat('(', count, " [-+ [:alnum:]]+\n){5}")));
    EXPECT_EQ(outputOf(together), alone.out) << options;
    EXPECT_EQ(together.err, alone.err) << options;
  }
}

TEST(Unproved, EarlierAnswersDoNotWaitForAHardBoard) {
  const Result result = Shell().run("echo " + kBoard + " > list; gridlock convert --to line" + kHardest + R"(>> list
    mkfifo answers
    gridlock batch list --steps --threads 1 > answers &
    read -r first < answers
    kill $! && echo "${first%% *}")");
  EXPECT_EQ(result.out, "07\n") << result.err;
}

TEST(Unproved, NeverLooksProved) {
  for (const char* call : {"gridlock line $SOME", "gridlock batch line $SOME"}) {
    const Result result = runOnHardBoard(call);
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(matches(result.out, R"(2[0-9]\? [[:alnum:]]{144}( [[:alnum:]][-+][0-9]+){21,}\n)"));
    EXPECT_TRUE(matches(result.err, "line(:1)?: note: " + kUnproved + '\n'));
  }
  EXPECT_TRUE(matches(
      runOnHardBoard("gridlock batch line $SOME --json").out,
      R"(\{"line": 1, "board": "[[:alnum:]]+", "atLeast": (1[0-9]|20), "moves": \[".*"\], "input": "[[:alnum:]]+"\}\n)"));
  EXPECT_TRUE(matches(runOnHardBoard("gridlock table-12x12 $SOME").err, "table-12x12: note: " + kUnproved + '\n'));
  EXPECT_TRUE(
      matches(runOnHardBoard("gridlock show line $SOME | grep '^A s'").out, "A solution of " + kUnproved + ".\n"));
}

TEST(Unproved, WithNoSolutionFoundIsAnError) {
  const Result result = runOnHardBoard("gridlock line --time-limit 0.000000001");
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(matches(result.err, "line: stopped at the time limit: .* no longer one was found; --time-limit .*\n"));
  EXPECT_TRUE(has(runOnHardBoard("gridlock line --time-limit soon").err, "--time-limit takes seconds"));
}

TEST(Unproved, AnswersAreStillJudged) {
  const std::string answers = R"(gridlock line $SOME > found 2> /dev/null
    read -r _ board first rest < found
    printf "$board %s\n" "$first $rest" "$first $(tr +- -+ <<< $first) $first $rest" "$first" "$first A+9" > answers
    )";
  const Result lines = runOnHardBoard(answers + "gridlock batch --verify answers $STOP | cut -d ' ' -f 1,3");
  EXPECT_EQ(lines.out, "solved ??\nlong ??\nunfinished ??\nillegal ??\n") << lines.err;
  const Result object = runOnHardBoard(answers + "gridlock batch --verify --json found $STOP");
  EXPECT_TRUE(matches(object.out, R"(.*"atLeast": .*"verdict": "solved", .*"reason": ")" + kUnproved + ".*\n"));
  EXPECT_EQ(object.out.find(R"("best")"), std::string::npos);
  EXPECT_EQ(object.status, 1);
  const Result left =
      runOnHardBoard(answers + R"(gridlock batch --verify --json answers $STOP | grep -no '"left": [0-9]*')");
  EXPECT_EQ(left.out, "1:\"left\": 0\n2:\"left\": 0\n");
  EXPECT_EQ(runOnHardBoard(answers + "gridlock batch --verify found $SOME").status, 0);
  const Result shown = runOnHardBoard(answers + "gridlock show line found $STOP > picture && grep ^solved picture");
  EXPECT_TRUE(matches(shown.out, "solved: " + kUnproved + '\n'));
  EXPECT_TRUE(
      has(runOnHardBoard(answers + "sed -n 2p answers | gridlock show line - $STOP").out, "then a shorter solution."));
}

// No search of this board ends within the time that a test is given.
TEST(Unproved, AFaultIsDrawnWithNoSearch) {
  const std::string show = R"( | gridlock show "$SOURCE"/tests/inputs/gridlock/large/loose12x12-38.csv - --steps)";
  EXPECT_TRUE(has(Shell().run("echo X+9" + show).out, "wrong answer: move 1, \"X+9\""));
  const Result unfinished = Shell().run("echo" + show);
  EXPECT_TRUE(has(unfinished.out, "wrong answer: the way out is still shut"));
  EXPECT_EQ(unfinished.status, 1);
}

TEST(Unproved, CellsOnASmallBoardKeepToTheMemoryLimit) {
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
