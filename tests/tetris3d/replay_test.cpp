#include <set>

#include "common/tools/judge/random.h"
#include "tests/support.h"
#include "tetris3d/statement_format.h"

namespace tests {
namespace {

using namespace tetris3d;
using common::concat;

// The replay's naive twin moves every cube by the statement's table. It gives the output, or where the fault is.
Point naiveStep(Point cube, Point base, Operation operation) {
  if (operation.kind != Operation::Kind::kRotate) {
    return operation.kind == Operation::Kind::kShiftUp ? cube + unit(operation.axis) : cube - unit(operation.axis);
  }
  const auto [x, y, z] = cube - base;
  const std::array<Point, 3> turned{{{x, -z, y}, {z, y, -x}, {-y, x, z}}};
  return base + turned[operation.axis];
}

std::vector<Point> naiveStep(std::vector<Point> cubes, Operation operation) {
  const Point base = cubes.front();
  for (Point& cube : cubes) cube = naiveStep(cube, base, operation);
  return cubes;
}

std::string naiveReplay(const Game& game) {
  std::set<std::array<int, 3>> taken;  // in the order of the output
  const auto isIllegal = [&](Point cube) {
    const auto [x, y, z] = cube;
    const bool isBeyond = x > game.size.x || y > game.size.y || z > game.size.z;
    return std::min({x, y, z}) < 1 || isBeyond || taken.count({-x, -z, y}) > 0;
  };
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    auto [cubes, operations] = game.pieces[index];
    for (std::size_t step = 0; step <= operations.size(); ++step) {
      if (step > 0) cubes = naiveStep(cubes, operations[step - 1]);
      const auto fault = std::find_if(cubes.begin(), cubes.end(), isIllegal);
      if (fault != cubes.end()) return concat("fault ", index, ' ', step, ' ', fault - cubes.begin());
    }
    for (const auto [x, y, z] : cubes) taken.insert({-x, -z, y});
  }
  std::string text;
  for (const auto& [minusX, minusZ, y] : taken) text += concat(-minusX, ' ', y, ' ', -minusZ, '\n');
  return text;
}

// Its pieces need not be connected, and its steps need not be legal.
Game wildGame(common::Random& random) {
  Game game{{random.between(1, 14), random.between(4, 14), random.between(4, 14)}, {}};
  for (int pieces = random.between(0, 7); pieces > 0; --pieces) {
    Piece& piece = game.pieces.emplace_back();
    const Point base{random.between(1, game.size.x), random.between(2, game.size.y - 1),
                     random.between(2, game.size.z - 1)};
    std::set<Point> cubes{base};
    while (!random.oneIn(3)) {
      cubes.insert(
          game.field().nearest(base + Point{random.between(-1, 1), random.between(-1, 2), random.between(-1, 1)}));
    }
    piece.cubes.assign(cubes.begin(), cubes.end());
    random.shuffle(piece.cubes);
    while (!random.oneIn(3)) {
      piece.operations.push_back(
          {static_cast<Operation::Kind>(random.between(-1, 1)), static_cast<std::uint8_t>(random.below(3))});
    }
  }
  return game;
}

std::string answerTo(const std::string& input) {
  std::string answer;
  const std::string error = errorOf([&] { answer = writeCubes(playOrThrow(readGame({"f", input}))); });
  return error == "no error" ? answer : error;
}

TEST(Replay, AgreesWithItsNaiveTwin) {
  common::Random random(1);
  std::map<int, int> endings;
  for (int i = 0; i < 20000; ++i) {
    const Game game = wildGame(random);
    Field field(game.size);
    const std::optional<Fault> fault = replay(readGame({"f", writeGame(game)}).game, field);
    ASSERT_EQ(fault ? concat("fault ", fault->piece, ' ', fault->step, ' ', fault->cube) : writeCubes(field),
              naiveReplay(game))
        << writeGame(game);
    ++endings[fault ? static_cast<int>(fault->kind) : -1];
  }
  for (const int ending : {-1, 0, 1}) EXPECT_GT(endings[ending], 1000) << "too few games end in way " << ending;
}

TEST(Rotation, FourQuarterTurnsAreNone) {
  for (const Rotation& turn : kQuarterTurns) {
    EXPECT_FALSE((turn * turn * Point{1, 2, 3} == Point{1, 2, 3}));
    EXPECT_TRUE((turn * turn * turn * turn * Point{1, 2, 3} == Point{1, 2, 3}));
  }
}

TEST(Rotation, ThereAre24Orientations) {
  std::set<Point> seen;
  for (std::vector<Rotation> waiting(1); !waiting.empty();) {
    const Rotation rotation = waiting.back();
    waiting.pop_back();
    if (!seen.insert(rotation * Point{1, 2, 3}).second) continue;
    for (const Rotation& turn : kQuarterTurns) waiting.push_back(turn * rotation);
  }
  EXPECT_EQ(seen.size(), 24U);
}

TEST(GameFormat, GivesTheStatementsSamplesByteForByte) {
  EXPECT_EQ(answerTo("2 2 2 1 2 1 1 1 2 1 1 1 shift z +"), "2 1 2\n1 1 2\n");
  EXPECT_EQ(answerTo(kTetrisSample), "2 2 2\n2 3 2\n2 2 1\n1 2 2\n");
}

TEST(GameFormat, TakesAHugeFieldAndALoosePiece) {
  EXPECT_EQ(answerTo("1000 1000 1000 1 3 1 1 1 1000 1000 1 1 1 1000 0"), "1000 1000 1\n1 1 1000\n1 1 1\n");
  EXPECT_EQ(answerTo("Shift test 2\n1 1 1 0"), "");
}

TEST(GameFormat, NamesThePieceTheOperationAndTheCube) {
  EXPECT_EQ(answerTo("2 2 2\n1\n2\n1 1 1\n2 1 1\n2\nrotate x\nrotate y"),
            "f:8: piece 1, operation 2 (rotate y): cube 2 lands at (1, 1, 0), outside the 2x2x2 field");
  EXPECT_EQ(answerTo("3 1 1\n2\n1 2 1 1 0\n2\n1 1 1\n2 1 1\n0"),
            "f:6: piece 2: cube 2 appears at (2, 1, 1), where piece 1 already is");
  EXPECT_EQ(answerTo("3 1 1 1 2 1 1 1\n1 1 1\n1 shift x -"),
            "f:2: piece 1: cube 2 appears at (1, 1, 1), the same place as cube 1");
  EXPECT_EQ(answerTo("3 1 1 1 1 1 2 1"),
            "f:1: expected y inside the field for cube 1 of piece 1 (1 to 1), found \"2\"");
  EXPECT_TRUE(has(answerTo("3 1 1 1 1 1 1 1 1 shift x 1"), "expected + or - in operation 1 of piece 1, found \"1\""));
  EXPECT_TRUE(has(answerTo("3 1 1 1 1 1 1 1 1 rotate x+"), "expected the axis x, y or z"));
  EXPECT_TRUE(has(answerTo("2 2 2 (size)\n1 2 1 1 1 2"), "line 1 was skipped as a title"));
  EXPECT_TRUE(has(answerTo("1 1 1 1001"), "the number of pieces (0 to 1000)"));
}

}  // namespace
}  // namespace tests
