#include "tests/support.h"

namespace tests {
namespace {

using Strings = std::vector<std::string>;

Result show(const std::string& game, const std::string& options, const std::string& answer = "") {
  const Shell shell;
  shell.write("in", game);
  shell.write("answer", answer);
  return shell.run("tetris3d show in " + options);
}

// Each cube's look and place, from back to front.
Strings cubesIn(const std::string& svg) {
  Strings cubes;
  for (XmlElement& element : parseXml(svg)) {
    if (element.name != "use" || element.attributes["xlink:href"] == "#shadow") continue;
    cubes.push_back(
        common::concat(element.attributes["xlink:href"], ' ', element.attributes["x"], ' ', element.attributes["y"]));
  }
  return cubes;
}

TEST(TetrisSvg, IsRightHandedAndDrawsFromBackToFront) {
  // The base, then its neighbours: z is up, y to the lower right, x to the lower left. They hide it, so it is outlined.
  const Strings expected{"#piece1base 0 0", "#piece1 0 -30", "#piece1 26 15", "#piece1 -26 15", "#base 0 0"};
  EXPECT_EQ(cubesIn(show(kTetrisSample, "--step 1:0 --svg -").out), expected);
}

TEST(TetrisSvg, MarksAnIllegalStep) {
  const Result result = show("3 1 1 2 1 2 1 1 0 1 1 1 1 2 shift x + shift x +", "--svg -");
  EXPECT_EQ(cubesIn(result.out), Strings{"#illegal2base -26 15"});
  EXPECT_TRUE(has(result.out, "operation 1 (shift x +)"));
  EXPECT_EQ(result.status, 2);
}

TEST(TetrisSvg, MarksMissingAndExtraCubes) {
  const Result result = show("3 1 1 1 2 1 1 1 2 1 1 0", "answer --svg -", "1 1 1 3 1 1 900 1 1");
  EXPECT_EQ(cubesIn(result.out), (Strings{"#piece1base 0 0", "#missing1 -26 15", "#extra0 -52 30"}));
  EXPECT_TRUE(has(result.out, "Not drawn: 1 extra cube"));
  EXPECT_EQ(result.status, 1);
}

TEST(TetrisSvg, DrawsTheFirstWrongPieceAloneAmongMany) {
  const Result result =
      show("9 1 1 4 1 1 1 1 0 1 2 1 1 0 1 4 1 1 0 1 8 1 1 0", "answer --svg -", "1 1 1 2 1 1 5 1 1 9 1 1");
  EXPECT_EQ(cubesIn(result.out), (Strings{"#missing3base -78 45", "#extra0 -104 60"}));
}

TEST(TetrisSvg, GivesNoCubeOfAnotherPieceToTheWrongOne) {
  const Result result = show("3 3 3 4 2 1 1 1 1 1 2 1 rotate y 1 3 3 3 0 1 3 3 1 0 2 1 3 2 1 3 3 1 rotate x",
                             "answer --svg -", "1 1 1 1 1 1 3 3 3 3 3 1 1 3 2 1 2 1");
  EXPECT_EQ(cubesIn(result.out), (Strings{"#extra1base 0 0", "#missing1 -26 15"}));
}

TEST(TetrisSvg, KeepsAFileNameAsText) {
  const Result result = Shell().run("echo 1 1 1 1 1 1 1 1 1 shift x + > $'<a>&\\e'; tetris3d show '<a>'* --svg -");
  EXPECT_TRUE(has(parseXml(result.out).at(1).text, "&lt;a&gt;&amp;\\x1B:1: piece 1"));
}

TEST(TetrisShow, DrawsLayers) {
  EXPECT_EQ(show(kTetrisSample, "answer", "2 2 2 2 3 2 1 2 2 1 3 1").out, R"(z = 1        z = 2
  x\y 2  3     x\y 2  3
  1 | .   +    1 | 1  .
  2 | 1? .     2 |*1  1

wrong answer: line 1: cube (1, 3, 1) is extra: no piece ends there
The 3x3x3 field at the end: 1 piece, 4 cubes.
A number is a piece; * is its base cube; ? is missing from the answer; + is
extra in the answer. Empty layers are left out.
)");
  EXPECT_TRUE(has(show(kTetrisSample, "--step 1:1").out, "after operation 1 (rotate y) of piece 1"));
  EXPECT_TRUE(has(show(kTetrisSample, "--step 1:3").err, "names no operation: piece 1 has 2"));
  EXPECT_TRUE(has(show(kTetrisSample, "--step 0").err, "names no piece"));
  EXPECT_EQ(show("5 5 5 0", "").out, "The 5x5x5 field at the end: 0 pieces, 0 cubes.\n");
}

TEST(TetrisShow, CopesWithTheLargestGame) {
  const std::string game = Shell().run("tetris3d gen --seed 1 --family max").out;
  const std::string svg = show(game, "--svg -").out;
  EXPECT_GE(cubesIn(svg).size(), 10000U);
  EXPECT_LT(svg.size(), 3000000U);
  EXPECT_TRUE(has(show(game, "").out, "too large for the terminal: --svg FILE"));
  EXPECT_TRUE(has(show(game, "--step 70").out, "*70"));

  std::string tooMany = "1000 11 1 11";
  for (int y = 1; y <= 11; ++y) {
    tooMany += " 1000";
    for (int x = 1; x <= 1000; ++x) tooMany += common::concat(' ', x, ' ', y, " 1");
    tooMany += " 0";
  }
  EXPECT_TRUE(has(show(tooMany, "--svg -").err, "11000 cubes, and the limit is 10000"));
  EXPECT_EQ(show(tooMany, "--step 10 --svg -").status, 0);
}

}  // namespace
}  // namespace tests
