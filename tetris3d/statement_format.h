// The statement's input and output formats.
#pragma once

#include "common/io/source.h"
#include "tetris3d/game/replay.h"

namespace tetris3d {

using common::concat;

struct GameFile {
  Game game;
  std::vector<std::vector<int>> lines;  // for each piece, the line of each cube and then of each operation
  std::string name;
  std::string note;
};

// Whether the first lines are meant for a game, though they may have a mistake.
bool resemblesGame(std::string_view text);

// Checks the syntax, and that W, D, H, n, m and k are within the limit. The steps are the replay's to check.
GameFile readGame(common::Source source, int limit = kSolverLimit);

common::Error faultError(const GameFile& file, const Fault& fault);

// The field at the end of the game. Throws an Error that names an illegal step.
Field playOrThrow(const GameFile& file);

std::string writeGame(const Game& game);
std::string writeCubes(const Field& field);

// "shift x +", "(1, 2, 3)" and "1x2x3".
std::string describe(Operation operation);
std::string describe(Point point);
std::string describeSize(Point size);

}  // namespace tetris3d
