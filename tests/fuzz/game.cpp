#include "tests/fuzz/fuzz.h"
#include "tetris3d/statement_format.h"
#include "tetris3d/tools/judge/check.h"
#include "tetris3d/tools/judge/problem.h"
#include "tetris3d/tools/judge/validate.h"

void fuzz(const std::string& bytes) {
  using namespace tetris3d;
  const std::optional<GameFile> file = unlessRefused([&] { return readGame({"f", bytes}); });
  if (!file) return;
  const std::string exact = writeGame(file->game);
  require(writeGame(readGame({"f", exact}).game) == exact, "a game round-trips");

  const std::optional<Field> field = unlessRefused([&] { return playOrThrow(*file); });
  const std::optional<bool> valid = unlessRefused([&] {
    validate({"f", bytes});
    return true;
  });
  require(!valid || (field && bytes == exact), "a valid test is legal and in the exact layout");
  if (!field) return;
  require(checkAnswer(file->game, *field, writeCubes(*field)).isOk(), "our answer passes check");
  const Scene scene = sceneAtEnd(file->game);
  require(scene.cubes.size() == field->cubeCount(), "show has as many cubes as the answer");
  require(drawIsometric(scene).size() < 3000000 && drawInTerminal(scene, {}).size() < 20000, "pictures stay small");
}
