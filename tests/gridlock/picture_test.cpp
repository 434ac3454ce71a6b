#include "gridlock/search/solve.h"
#include "gridlock/tools/judge/draw.h"
#include "tests/support.h"

namespace tests {
namespace {

using namespace gridlock;
using Strings = std::vector<std::string>;

Picture picture(const std::string& input, const std::optional<std::string>& answer = std::nullopt) {
  const Input read = readAnyFormat({"4x4", input});
  FastSearch search;
  return pictureOf(read, answer,
                   [&](const Finding& known) { return solveBoard(read.puzzle.board, {}, search, known); });
}

// For each frame, each block's name with its row and column, and a "!" with the place of a fault in half cells.
Strings framesOf(const std::string& svg) {
  Strings frames;
  std::string place;
  for (XmlElement& element : parseXml(svg)) {
    const std::string& kind = element.attributes["class"];
    if (kind == "frame") frames.emplace_back();
    if (kind == "block" || kind == "fault") {
      const std::string& transform = element.attributes["transform"];
      const int x = std::stoi(transform.substr(transform.find('(') + 1));
      const int y = std::stoi(transform.substr(transform.find(' ')));
      if (kind == "fault") frames.back() += common::concat('!', y / 16, ',', x / 16);
      if (kind == "block") place = common::concat(':', y / 32 + 1, x / 32 + 1, ' ');
    }
    if (element.name == "text" && !place.empty()) frames.back() += element.text + std::exchange(place, "");
  }
  return frames;
}

TEST(GridlockSvg, PlacesEachBlockInEachFrame) {
  const Strings expected{"1:31 2:12 3:14 4:16 5:45 6:61 ", "1:31 2:12 3:14 4:16 5:42 6:61 ",
                         "1:31 2:12 3:14 4:46 5:42 6:61 ", "1:31 2:12 3:44 4:46 5:42 6:61 ",
                         "1:36 2:12 3:44 4:46 5:42 6:61 "};
  EXPECT_EQ(framesOf(drawSheet(picture(kGridlockSample, "4 5 -3 4 3 3 3"))), expected);
}

TEST(GridlockSvg, StopsAtTheFaultAndMarksIt) {
  const auto lastFrame = [](const char* answer) {
    return framesOf(drawSheet(picture(kGridlockSample, answer))).back();
  };
  EXPECT_EQ(lastFrame("4 4 2 5 -3 3 3"), "1:31 2:12 3:14 4:16 5:45 6:61 !6,11");
  EXPECT_EQ(lastFrame("2 6 5"), "1:31 2:12 3:14 4:16 5:45 6:61 !11,12");
  EXPECT_EQ(lastFrame("2 5 -3"), "1:31 2:12 3:14 4:16 5:42 6:61 !5,6");
  EXPECT_EQ(lastFrame("3 5 -3 <script>"), "1:31 2:12 3:14 4:16 5:42 6:61 ");
}

TEST(GridlockSvg, TrimsSlidesAndFollowsALongAnswerWithAShortest) {
  const Strings expected{"1:31 2:24 ", "1:31 2:54 ", "1:31 2:44 ", "1:36 2:44 ",
                         "1:31 2:24 ", "1:31 2:14 ", "1:36 2:14 "};
  EXPECT_EQ(framesOf(drawSheet(picture("2 H 3 1 2 V 2 4 2", "3 2 3 2 -1"))), expected);
  EXPECT_EQ(picture("2 H 3 1 2 V 3 4 2").frames.at(1).title, "1: block 2 up 2");
  EXPECT_EQ(picture("3 H 3 1 2 V 3 4 2 H 2 4 2").frames.at(1).title, "1: block 2 down 1");
}

TEST(GridlockSvg, DrawsNamedMovesOnAnyBoardUpToTheFault) {
  const std::string grid = "4 3\n1\nK\nAA.\n...\nP..\nP..\n";
  EXPECT_EQ(framesOf(drawSheet(picture(grid, "AR1 PU2"))), (Strings{"P:31 A:11 ", "P:31 A:12 ", "P:01 A:12 "}));
  EXPECT_EQ(framesOf(drawSheet(picture(grid, "P-2 A+1"))).back(), "P:31 A:11 !2,1");
  EXPECT_EQ(picture(kBoard, kLine).caption, Strings{"ok: 2 moves"});
  for (const char* answer : {"Car,Move\nAB,2\nX,2\n", "ABD2 XR2", "AB+2 X+2"})
    EXPECT_TRUE(picture("car,orientation,col,row,length\nX,H,1,2,2\nAB,V,4,1,2\n", answer).isCorrect) << answer;
}

TEST(GridlockSvg, AnimationPlaysTheMoves) {
  Strings motions;
  for (XmlElement& element : parseXml(drawAnimation(picture("2 H 3 1 2 V 1 4 3")))) {
    if (element.name == "animateTransform") motions.push_back(element.attributes["values"]);
  }
  const Strings expected{"0 64;0 64;0 64;0 64;0 64;160 64;160 64;160 64;160 64",
                         "96 0;96 0;96 0;96 96;96 96;96 96;96 96;96 96;96 96"};
  EXPECT_EQ(motions, expected);
}

TEST(GridlockTerminal, DrawsTheMoveAndTheFault) {
  EXPECT_EQ(drawInTerminal(picture("2 H 3 1 2 V 1 4 3", "2 2 1"), {}),
            R"(start                     1: block 2 down 1         2: the way is shut
  Y 1  2  3  4  5  6        Y 1  2  3  4  5  6        Y 1  2  3  4  5  6
X +------------------+    X +------------------+    X +------------------+
1 | .  .  .  2  .  . |    1 | .  .  . vv  .  . |    1 | .  .  .  .  .  . |
2 | .  .  .  2  .  . |    2 | .  .  .  2  .  . |    2 | .  .  .  2  .  . |
3 |*1 *1  .  2  .  .  =>  3 |*1 *1  .  2  .  .  =>  3 |*1 *1 >>  2! .  .  =>
4 | .  .  .  .  .  . |    4 | .  .  .  2  .  . |    4 | .  .  .  2  .  . |
5 | .  .  .  .  .  . |    5 | .  .  .  .  .  . |    5 | .  .  .  .  .  . |
6 | .  .  .  .  .  . |    6 | .  .  .  .  .  . |    6 | .  .  .  .  .  . |
  +------------------+      +------------------+      +------------------+

wrong answer: after 1 move, the way out is still shut by block 2 at row 3,
column 4
* the target   => the exit   << >> ^^ vv the move   ! the fault
)");
}

TEST(GridlockTerminal, WrapsAndColoursWithoutChangingTheText) {
  const Picture hardest = picture("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM");
  const std::string plain = drawInTerminal(hardest, {60, false});
  EXPECT_TRUE(has(plain, "1 | I  B  B ### .  . |"));
  EXPECT_TRUE(has(plain, "60: block A leaves"));
  for (const std::string& line : linesOf(plain)) EXPECT_LE(line.size(), 60U);
  std::string coloured = drawInTerminal(hardest, {60, true});
  EXPECT_NE(coloured, plain);
  for (std::size_t at = coloured.find('\x1B'); at != std::string::npos; at = coloured.find('\x1B'))
    coloured.erase(at, coloured.find('m', at) - at + 1);
  coloured.erase(coloured.rfind(" \n"), 1);  // the painted end of the target, as it leaves
  EXPECT_EQ(coloured, plain);
}

TEST(GridlockShow, ExitsAsSolvingWould) {
  const Shell shell;
  shell.write("in", kGridlockSample);
  EXPECT_EQ(shell.run("gridlock in | gridlock show in - --svg out.svg").status, 0);
  EXPECT_EQ(framesOf(shell.read("out.svg")).size(), 5U);
  EXPECT_EQ(shell.run("echo 1 | gridlock show in -").status, 1);
  EXPECT_EQ(shell.run("gridlock show in --animate").status, 2);
  const Result shut = shell.run("echo 2 H 3 1 2 H 3 5 2 | gridlock show -");
  EXPECT_EQ(shut.status, 1);
  EXPECT_TRUE(has(shut.out, "This board has no solution."));
}

TEST(GridlockShow, DrawsTheStartAloneWithNoSearch) {
  const Shell shell;
  shell.write("shut", "ooooooooooooAAxooooooooooooooooooooo");
  const Result result = shell.run("gridlock show shut --start && gridlock show shut --start --svg card.svg");
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(matches(result.out, "  Y 1 .*\nX \\+-*\\+\n([1-6] .*\n){6}  \\+-*\\+\n\n"));
  std::string words;
  for (const XmlElement& element : parseXml(shell.read("card.svg")))
    words += element.name == "text" ? element.text : "";
  EXPECT_EQ(words, "XY123456123456exitA");
  EXPECT_EQ(shell.run("gridlock show shut shut --start").status, 2);
}

}  // namespace
}  // namespace tests
