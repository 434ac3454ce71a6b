#include "tetris3d/tools/judge/validate.h"

#include <set>

#include "common/tools/judge/validate.h"
#include "tetris3d/statement_format.h"

namespace tetris3d {
namespace {

// The first cube that no path through shared faces joins to the base.
std::optional<std::size_t> detachedCube(const std::vector<Point>& cubes) {
  std::set<Point> unreached(cubes.begin() + 1, cubes.end());
  for (std::vector<Point> frontier{cubes.front()}; !frontier.empty();) {
    const Point cube = frontier.back();
    frontier.pop_back();
    for (const Axis axis : kAxes) {
      for (const Point neighbour : {cube + unit(axis), cube - unit(axis)}) {
        if (unreached.erase(neighbour) > 0) frontier.push_back(neighbour);
      }
    }
  }
  for (std::size_t index = 0; index < cubes.size(); ++index) {
    if (unreached.count(cubes[index]) > 0) return index;
  }
  return std::nullopt;
}

}  // namespace

void validate(const common::Source& test) {
  const GameFile file = readGame(test, kStatementLimit);
  common::requireLayout(test, writeGame(file.game));
  playOrThrow(file);
  for (std::size_t piece = 0; piece < file.game.pieces.size(); ++piece) {
    if (const std::optional<std::size_t> cube = detachedCube(file.game.pieces[piece].cubes)) {
      throw common::Error(test.name, file.lines[piece][*cube],
                          common::concat("piece ", piece + 1, " must be connected through faces, but its cube ",
                                         *cube + 1, " is cut off from its base"));
    }
  }
}

}  // namespace tetris3d
