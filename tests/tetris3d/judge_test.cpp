#include <algorithm>

#include "tests/support.h"
#include "tetris3d/tools/judge/check.h"
#include "tetris3d/tools/judge/validate.h"

namespace tests {
namespace {

using common::Outcome;

TEST(TetrisCheck, AcceptsAnyOrder) {
  const common::Checker check = tetris3d::makeChecker({"f", kTetrisSample});
  std::vector<std::string> cubes{"1 2 2\n", "2 2 1\n", "2 2 2\n", "2 3 2\n"};
  do {
    EXPECT_TRUE(check(cubes[0] + cubes[1] + cubes[2] + cubes[3]).isOk());
  } while (std::next_permutation(cubes.begin(), cubes.end()));
}

TEST(TetrisCheck, RejectsEveryChangeOfOneToken) {
  const common::Checker check = tetris3d::makeChecker({"f", kTetrisSample});
  const std::string right = "2 2 2 2 3 2 2 2 1 1 2 2";
  for (std::size_t at = 0; at < right.size(); at += 2) {
    for (const std::string token : {"", "-1", "0", "1", "2", "3", "4", "2 2", "x", "02", "+2", "4294967298", "65538"}) {
      EXPECT_EQ(check(std::string(right).replace(at, 1, token)).isOk(), token == right.substr(at, 1))
          << at << ' ' << token;
    }
  }
}

TEST(TetrisCheck, NamesTheFirstFault) {
  const common::Checker check = tetris3d::makeChecker({"f", "3 3 3 2 1 1 1 1 0 1 2 2 2 1 shift x +"});
  const std::vector<std::tuple<std::string, Outcome, std::string>> answers{
      {"1 1 1\n2 2 2 oops", Outcome::kWrongAnswer,
       "line 2: cube (2, 2, 2) is extra: no piece ends there; piece 2 is the first that is wrong"},
      {"1 1 1 1 1 1", Outcome::kWrongAnswer, "line 1: cube (1, 1, 1) is repeated; piece 2 is the first that is wrong"},
      {"0 0 0", Outcome::kWrongAnswer,
       "line 1: cube (0, 0, 0) is outside the field; piece 1 is the first that is wrong"},
      {"1 1 1", Outcome::kWrongAnswer, "cube (3, 2, 2) of piece 2 is missing"},
      {"2\n1 1 1\n3 2 2\n", Outcome::kWrongAnswer, "line 1 holds the count of the cubes, which is not to be printed"},
      {"1 1 1 3 2", Outcome::kWrongFormat, "the output ends too early: expected z of cube 2"},
      {" \n", Outcome::kWrongFormat, "the output is empty"}};
  for (const auto& [answer, outcome, message] : answers) {
    EXPECT_EQ(check(answer).outcome, outcome) << answer;
    EXPECT_EQ(check(answer).message, message);
  }
  EXPECT_TRUE(tetris3d::makeChecker({"f", "1 1 1 0"})("").isOk());
}

TEST(TetrisCheck, NamesTheMistakeThatExplainsAnAnswer) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"wrong-way-x", "the wrong way about x\n"}, {"wrong-way-y", "the wrong way about y\n"},
      {"wrong-way-z", "the wrong way about z\n"}, {"turns-about-origin", "about the origin"},
      {"applies-gravity", "there is no gravity"}, {"loses-base", "is the first that is wrong\n"}};
  for (const auto& [mistake, words] : mistakes) {
    const Result result = Shell().run("T=\"$SOURCE\"/samples/tetris3d/crowded-1.in; plain_tetris3d " + mistake +
                                      " < \"$T\" | tetris3d check \"$T\" -");
    EXPECT_TRUE(has(result.err, words)) << mistake;
  }
}

TEST(TetrisCheck, NamesBothMistakesWhereEitherExplainsTheAnswer) {
  const common::Checker check = tetris3d::makeChecker({"f", "3 3 3 1 2 2 2 2 3 2 2 2 rotate y rotate x"});
  EXPECT_TRUE(has(check("2 2 2 2 1 2").message, "about x, or else you turn the wrong way about y"));
}

TEST(TetrisCheck, BlamesNoAxisThatTheGameNeverTurnsAbout) {
  // Either wrong turn alone gives other cubes, and a wrong turn about x would change nothing.
  const std::string game = "5 5 5 1 3 3 3 3 4 3 3 3 4 3 2 rotate y rotate z";
  const std::string answer = "3 3 3 3 3 4 4 3 3";
  EXPECT_TRUE(has(tetris3d::makeChecker({"f", game})(answer).message, "you turn the wrong way about y and z"));
}

TEST(TetrisCheck, NamesARotationThatOverwritesACoordinate) {
  // The offsets (1, 0, 0) and (0, 1, 0) should become (0, 1, 0) and (-1, 0, 0).
  const common::Checker check = tetris3d::makeChecker({"f", "3 3 3 1 3 2 2 2 3 2 2 2 3 2 1 rotate z"});
  for (const char* answer : {"2 2 2 2 2 2 1 1 2", "2 2 2 1 3 2 2 2 2"})
    EXPECT_TRUE(has(check(answer).message, "overwrites a coordinate"));
}

TEST(TetrisValidate, HoldsEachGuarantee) {
  const std::vector<std::pair<std::string, std::string>> games{
      {"1 101 1\n0\n", "f:1: expected the depth D (1 to 100)"},
      {"1 1 1\n101\n", "f:2: expected the number of pieces (0 to 100)"},
      {"1 1 1\n1\n101\n", "f:3: expected the number of cubes in piece 1 (1 to 100)"},
      {"1 1 1\n1\n1\n1 1 1\n101\n", "f:5: expected the number of operations of piece 1 (0 to 100)"},
      {"2 2 1\n1\n2\n1 1 1\n2 2 1\n0\n", "f:5: piece 1 must be connected through faces"},
      {"1 1 1\n1\n1\n1 1 1\n1\nshift x +\n", "f:6: piece 1, operation 1"}};
  for (const auto& game : games) EXPECT_TRUE(has(errorOf([&] { tetris3d::validate({"f", game.first}); }), game.second));
}

}  // namespace
}  // namespace tests
