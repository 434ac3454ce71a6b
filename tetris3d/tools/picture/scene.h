// What `show` draws, as marked cubes. The terminal and the SVG only render them.
#pragma once

#include <map>
#include <optional>

#include "common/tools/picture/show.h"
#include "tetris3d/game/replay.h"

namespace tetris3d {

constexpr std::size_t kMaxCubes = 10000;

// Each mark is the character that draws it.
enum class Highlight : char { kNone = ' ', kIllegal = '!', kMissing = '?', kExtra = '+' };

struct SceneCube {
  std::size_t piece = 0;  // from 1; an extra cube has none
  bool isBase = false;
  Highlight highlight = Highlight::kNone;

  common::Colour colour() const;
};

struct Scene {
  Box field;
  std::map<Point, SceneCube> cubes;
  std::optional<Box> focus;  // the part to draw if the whole is too large
  std::vector<std::string> caption;

  // Nothing if there are no cubes.
  std::optional<Box> occupied() const;
  // Explains the marks that the scene has, after `base`, which tells how a base cube looks.
  std::string legend(const std::string& base) const;
};

struct Moment {
  std::size_t piece = 0;
  std::size_t step = 0;
};

// These throw an Error if there are too many cubes to draw.
Scene sceneAtEnd(const Game& game);
Scene sceneAt(const Game& game, Moment moment);

std::string drawInTerminal(const Scene& scene, const common::Screen& screen);
std::string drawIsometric(const Scene& scene);

// "x 1 to 3, y 2 to 2, z 1 to 9".
std::string describe(const Box& box);

}  // namespace tetris3d
