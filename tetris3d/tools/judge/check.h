// The checker: an answer must list each cube of the replayed field once, in any order.
#pragma once

#include "common/tools/judge/verdict.h"
#include "tetris3d/game/field.h"

namespace tetris3d {

// `field` is the one that the game ends with.
common::Verdict checkAnswer(const Game& game, const Field& field, std::string_view answer);

common::Checker makeChecker(common::Source test);

}  // namespace tetris3d
