// What the programs do only on a terminal. The command `script` gives them one.
#include "tests/support.h"

namespace tests {
namespace {

class Terminal : public testing::Test {
 protected:
  void SetUp() override {
    if (shell.run("script -qec true /dev/null").status != 0) GTEST_SKIP() << "util-linux's script is missing";
    shell.write("board", kGridlockSample);
    shell.write("game", kTetrisSample);
  }

  // `out` is all that the terminal showed.
  Result run(const std::string& commands, const std::string& typed = "") const {
    shell.write("commands", commands);
    shell.write("typed", typed);
    return shell.run("TERM=xterm script -qec 'bash commands' /dev/null < typed");
  }

  Shell shell;
};

TEST_F(Terminal, ASolverDoesNotWaitForTyping) {
  for (const std::string program : {"gridlock", "tetris3d"}) {
    const Result result = run(program);
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(has(result.out, common::concat("there is no ", program, ".in")));
  }
  EXPECT_EQ(run("cp game tetris3d.in; tetris3d; head -n 1 tetris3d.out").out, "2 2 2\r\n");
}

TEST_F(Terminal, AVerbThatWaitsSaysHowToEndTheInput) {
  for (const char* verb : {"-", "batch", "show -", "convert --to line", "validate", "validate --group 1"})
    EXPECT_TRUE(has(run(common::concat("gridlock ", verb), "\x04").out, "press Ctrl-D on a new line")) << verb;
  const Result game = run("gridlock play board", "5-3\nsolve\n");
  EXPECT_TRUE(has(game.out, "the exit\r\n> "));
  EXPECT_EQ(game.status, 0);
}

TEST_F(Terminal, PicturesHaveColourUnlessItIsTurnedOff) {
  for (const std::string show : {"gridlock show board", "tetris3d show game"}) {
    EXPECT_TRUE(has(run(show).out, "\x1B[38;5;"));
    const std::string piped = shell.run(show).out;
    ASSERT_TRUE(has(piped, "*"));
    EXPECT_EQ(common::replaced(run("NO_COLOR=1 " + show).out, "\r", ""), piped);
  }
}

TEST_F(Terminal, PicturesFollowItsWidth) {
  EXPECT_TRUE(has(run("stty cols 30; gridlock show board").out, "start\r\n"));
  EXPECT_TRUE(has(linesOf(run("stty cols 140; gridlock show board").out).at(0), "4: block 1 leaves"));
}

TEST_F(Terminal, ALongRunShowsProgressAndThenClearsIt) {
  const std::string call = common::concat("(echo ", kBoard, "; until [ -s out ]; do sleep 0.01; done; sleep 1.1; echo ",
                                          kBoard, ") | gridlock batch -o out");
  EXPECT_TRUE(has(run(call).out, "\r2 boards so far\r               \r"));
  EXPECT_EQ(shell.read("out"), kLine + kLine);
}

}  // namespace
}  // namespace tests
