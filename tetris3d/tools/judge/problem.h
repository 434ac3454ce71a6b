// What the verbs that both programs share need to know about this problem.
#pragma once

#include "common/tools/judge/problem.h"
#include "tetris3d/tools/picture/scene.h"

namespace tetris3d {

common::Problem problem();

std::vector<common::Family> families();

// The end of the game, with the faults of the answer marked. Of many pieces, it shows the first wrong one.
Scene sceneOfAnswer(const Game& game, const common::Verdict& verdict, std::string_view answer);

}  // namespace tetris3d
