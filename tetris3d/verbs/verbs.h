// What `tetris3d` does besides solving one game. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/judge/problem.h"

namespace tetris3d {

common::Verb genVerb();
common::Verb showVerb();

std::vector<common::Family> families();

// For the verbs that both programs share: check, validate and grade.
common::Problem problem();

}  // namespace tetris3d
