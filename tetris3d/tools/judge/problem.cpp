#include "tetris3d/tools/judge/problem.h"

#include "common/tools/judge/check.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/answer.h"
#include "tetris3d/tools/judge/check.h"
#include "tetris3d/tools/judge/mistakes.h"
#include "tetris3d/tools/judge/validate.h"

namespace tetris3d {
namespace {

std::string inExactLayout(common::Source test) { return writeGame(readGame(std::move(test)).game); }

// Cuts a slice off the near or the far side of the field.
Game withoutSlice(Game game, Point thickness, bool atOrigin) {
  game.size = game.size - thickness;
  for (Piece& piece : game.pieces) {
    for (Point& cube : piece.cubes) cube = atOrigin ? cube - thickness : cube;
  }
  return game;
}

// Lets the piece appear where its first operation would take it.
Game withoutFirstOperation(Game game, std::size_t index) {
  Piece& piece = game.pieces[index];
  piece.cubes = cubesAfter(piece, 1);
  piece.operations.erase(piece.operations.begin());
  return game;
}

void shrink(const std::string& test, const common::StillFails& stillFails) {
  Game game = readGame({"", test}).game;
  const auto fails = [&] { return stillFails(writeGame(game)); };
  const auto adopt = [&](const Game& smaller) {
    if (!stillFails(writeGame(smaller))) return false;
    game = smaller;
    return true;
  };
  common::removeUnneeded(game.pieces, 0, fails);
  for (std::size_t index = 0; index < game.pieces.size(); ++index) {
    common::removeUnneeded(game.pieces[index].operations, 0, fails);
    common::removeUnneeded(game.pieces[index].cubes, 1, fails);
    while (!game.pieces[index].operations.empty()) {
      if (!adopt(withoutFirstOperation(game, index))) break;
    }
  }
  for (const Axis axis : kAxes) {
    for (int thickness = 64; thickness > 0; thickness /= 2) {
      for (const bool atOrigin : {false, true}) adopt(withoutSlice(game, thickness * unit(axis), atOrigin));
    }
  }
}

std::string solve(const std::string& test) { return writeCubes(playOrThrow(readGame({"", test}))); }

std::string draw(const std::string& test, const std::optional<std::string>& answer) {
  const GameFile file = readGame({"", test});
  if (!answer) return drawIsometric(sceneAtEnd(file.game));
  return drawIsometric(sceneOfAnswer(file.game, checkAnswer(file.game, playOrThrow(file), *answer), *answer));
}

// Marks the cubes that the answer leaves out, and those that it adds or repeats.
void markAnswer(Scene& scene, std::string_view answer) {
  constexpr int kMaxOutside = 10;  // a cube farther from the field would make the rest too small to see
  const Box nearField = scene.field.grown(kMaxOutside);
  for (auto& [point, cube] : scene.cubes) cube.highlight = Highlight::kMissing;
  std::size_t leftOut = 0;
  common::AnswerReader reader(answer);
  while (const std::optional<Point> point = takeCube(reader)) {
    const bool hasRoom = nearField.contains(*point) && scene.cubes.size() < 2 * kMaxCubes;
    if (scene.cubes.count(*point) == 0 && !hasRoom) {
      ++leftOut;
      continue;
    }
    Highlight& highlight = scene.cubes[*point].highlight;
    highlight = highlight == Highlight::kMissing ? Highlight::kNone : Highlight::kExtra;
  }
  if (leftOut > 0)
    scene.caption.push_back(
        common::concat("Not drawn: ", common::pluralized(leftOut, "extra cube"), ", too far away or too many."));
  for (const auto& [point, cube] : scene.cubes) {
    if (cube.highlight != Highlight::kNone && !scene.focus) scene.focus = Box::around(point).grown(2);
  }
}

}  // namespace

Scene sceneOfAnswer(const Game& game, const common::Verdict& verdict, std::string_view answer) {
  constexpr std::size_t kMaxPiecesTogether = 3;
  answer = withoutCount(answer);
  Scene scene = sceneAtEnd(game);
  const bool isCrowded = verdict.outcome == common::Outcome::kWrongAnswer && game.pieces.size() > kMaxPiecesTogether;
  if (const std::optional<Diagnosis> diagnosis = isCrowded ? diagnose(game, answer) : std::nullopt) {
    for (auto cube = scene.cubes.begin(); cube != scene.cubes.end();) {
      cube = cube->second.piece == diagnosis->piece + 1 ? std::next(cube) : scene.cubes.erase(cube);
    }
    scene.caption.push_back(common::concat(
        "Only piece ", diagnosis->piece + 1, " is drawn, and ",
        diagnosis->mistake.empty() ? "the first extra cube of the answer, if any." : "where the answer has it."));
    std::string seen;
    for (const Point cube : diagnosis->seen) seen += common::concat(cube.x, ' ', cube.y, ' ', cube.z, '\n');
    markAnswer(scene, seen);
  } else {
    markAnswer(scene, answer);
  }
  scene.caption.insert(scene.caption.begin(), common::describe(verdict));
  return scene;
}

common::Problem problem() {
  return {
      "tetris3d",
      {"2 2 2\n1\n2\n1 1 1\n2 1 1\n1\nshift z +\n", "3 3 3\n1\n4\n2 2 2\n3 2 2\n2 3 2\n2 2 3\n2\nrotate y\nrotate z\n"},
      makeChecker,
      validate,
      resemblesGame,
      inExactLayout,
      families,
      shrink,
      solve,
      draw};
}

}  // namespace tetris3d
