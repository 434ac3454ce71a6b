// Whether a test keeps the statement's layout and its guarantees.
#pragma once

#include "common/io/source.h"

namespace gridlock {

void validate(const common::Source& test);

}  // namespace gridlock
