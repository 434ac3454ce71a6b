// What `tetris3d` can do. Each verb is in the source file of its name.
#pragma once

#include "common/tools/cli/program.h"

namespace tetris3d {

common::Verb genVerb();
common::Verb showVerb();

}  // namespace tetris3d
