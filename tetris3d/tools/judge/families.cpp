// The kinds of test that `gen` and `grade --random` make.
#include <set>

#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/problem.h"

namespace tetris3d {
namespace {

using common::Random;

struct Range {
  int min;
  int max;
};

struct Recipe {
  std::array<Range, 3> sides;
  Range pieces;
  Range cubes;
  Range operations;
  int percentTurns;
  bool hasLongPieces = false;
};

// Builds a legal game by trial and error. Where there is no room, it makes fewer than the recipe asks for.
class GameMaker {
 public:
  GameMaker(Random& random, const Recipe& recipe) : random_(random), recipe_(recipe) {}

  Game make() {
    std::vector<int> sides;
    for (const Range range : recipe_.sides) sides.push_back(draw(range));
    random_.shuffle(sides);
    game_.size = {sides[kX], sides[kY], sides[kZ]};
    const auto count = static_cast<std::size_t>(draw(recipe_.pieces));
    for (int tries = 0; tries < kMaxTries && game_.pieces.size() < count; ++tries) {
      const Point base{draw({1, game_.size.x}), draw({1, game_.size.y}), draw({1, game_.size.z})};
      if (!isFree(base)) continue;
      Piece& piece = game_.pieces.emplace_back(Piece{{base}, {}});
      if (recipe_.hasLongPieces) {
        stretch(piece.cubes);
      } else {
        grow(piece.cubes);
      }
      addOperations(piece);
      for (const Point cube : finalCubes(piece)) taken_.insert(cube);
    }
    return game_;
  }

 private:
  static constexpr int kMaxTries = 5000;

  int draw(Range range) { return random_.between(range.min, range.max); }
  bool isFree(Point cube) const { return game_.field().contains(cube) && taken_.count(cube) == 0; }

  void grow(std::vector<Point>& cubes) {
    const auto count = static_cast<std::size_t>(draw(recipe_.cubes));
    for (int tries = 0; tries < kMaxTries && cubes.size() < count; ++tries) {
      const Point from = cubes[random_.below(cubes.size())];
      const Point step = unit(random_.below(kAxes.size()));
      const Point cube = random_.oneIn(2) ? from + step : from - step;
      if (isFree(cube) && std::find(cubes.begin(), cubes.end(), cube) == cubes.end()) cubes.push_back(cube);
    }
    random_.shuffle(cubes);  // any cube may be the base
  }

  // A rod that bends only where it must, or by a rare chance.
  void stretch(std::vector<Point>& cubes) {
    const auto count = static_cast<std::size_t>(draw(recipe_.cubes));
    Point step;
    for (int tries = 0; tries < kMaxTries && cubes.size() < count; ++tries) {
      const Point cube = cubes.back() + step;
      if (isFree(cube) && std::find(cubes.begin(), cubes.end(), cube) == cubes.end() && !random_.oneIn(50)) {
        cubes.push_back(cube);
      } else {
        step = unit(random_.below(kAxes.size()));
        if (random_.oneIn(2)) step = -1 * step;
      }
    }
    random_.shuffle(cubes);
  }

  void addOperations(Piece& piece) {
    const auto count = static_cast<std::size_t>(draw(recipe_.operations));
    Pose pose{piece.cubes.front(), {}};
    for (int tries = 0; tries < kMaxTries && piece.operations.size() < count; ++tries) {
      Operation operation{Operation::Kind::kRotate, static_cast<std::uint8_t>(random_.below(kAxes.size()))};
      if (draw({1, 100}) > recipe_.percentTurns)
        operation.kind = random_.oneIn(2) ? Operation::Kind::kShiftUp : Operation::Kind::kShiftDown;
      Pose next = pose;
      next.apply(operation);
      const auto landsFree = [&](Point cube) { return isFree(next.place(cube - piece.cubes.front())); };
      if (!std::all_of(piece.cubes.begin(), piece.cubes.end(), landsFree)) continue;
      piece.operations.push_back(operation);
      pose = next;
    }
  }

  Random& random_;
  const Recipe& recipe_;
  Game game_;
  std::set<Point> taken_;
};

common::Generator by(const Recipe& recipe) {
  return [recipe](Random& random) { return writeGame(GameMaker(random, recipe).make()); };
}

constexpr std::array<Range, 3> each(Range side) { return {side, side, side}; }

}  // namespace

std::vector<common::Family> families() {
  constexpr Range kMax{kStatementLimit, kStatementLimit};
  constexpr common::Family::Size kLarge = common::Family::Size::kLarge;
  return {
      {"random", "any small game", by({each({3, 10}), {1, 6}, {1, 8}, {0, 10}, 40})},
      {"max", "time and memory: every limit of the statement", by({each(kMax), kMax, kMax, kMax, 50}), kLarge},
      {"packed", "as many pieces, cubes and operations, close together", by({each({36, 36}), kMax, kMax, kMax, 50}),
       kLarge},
      {"empty", "no pieces, so no output", by({each({1, 100}), {0, 0}, {}, {}, 0})},
      {"still", "pieces with no operations, which stay in mid-air", by({each({4, 9}), {2, 4}, {1, 5}, {0, 0}, 0})},
      {"shifts", "shifts alone, and the cubes that a piece leaves behind",
       by({each({4, 8}), {1, 3}, {1, 5}, {3, 9}, 0})},
      {"turns", "rotations alone: their direction, order and centre", by({each({7, 9}), {1, 2}, {4, 7}, {1, 5}, 100})},
      {"shift-turn", "a base cube that moves between rotations", by({each({7, 9}), {1, 2}, {3, 6}, {8, 14}, 50})},
      {"uneven", "W, D and H far apart", by({{{{2, 3}, {8, 12}, {60, 100}}}, {4, 6}, {2, 5}, {2, 6}, 30})},
      {"crowded", "pieces that pass where others have been", by({each({3, 4}), {8, 14}, {1, 4}, {2, 8}, 40})},
      {"long", "every limit, with pieces like bent rods", by({each(kMax), kMax, kMax, kMax, 50, true}), kLarge},
      {"large", "any sizes and counts from 50 to 100", by({each({50, 100}), {50, 100}, {50, 100}, {50, 100}, 40}),
       kLarge},
      {"many-pieces", "100 small pieces", by({each({12, 16}), kMax, {1, 3}, {0, 3}, 40}), kLarge},
      {"many-cubes", "a piece of 100 cubes", by({each({12, 16}), {1, 1}, kMax, {3, 6}, 60}), kLarge},
      {"many-steps", "small pieces with 100 operations", by({each({7, 9}), {1, 2}, {4, 6}, kMax, 50}), kLarge},
  };
}

}  // namespace tetris3d
