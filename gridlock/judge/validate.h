// The statement's guarantees, which are narrower than what the solver takes.
#pragma once

#include "common/io/source.h"
#include "gridlock/game/board.h"

namespace gridlock {

// The guarantee that one more block would break, or nullptr.
const char* guaranteeBrokenBy(const Block& block, const std::vector<Block>& earlier);

void validate(const common::Source& test);

}  // namespace gridlock
