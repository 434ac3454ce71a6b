// What `tetris3d` does besides solving one game. Each verb is in the source file of its name.
#pragma once

#include "common/toolkit/cli/program.h"

namespace tetris3d {

common::Verb genVerb();
common::Verb showVerb();

}  // namespace tetris3d
