// The statement's guarantees, which are narrower than what the solver takes.
#pragma once

#include "common/io/source.h"

namespace tetris3d {

void validate(const common::Source& test);

}  // namespace tetris3d
