// Plain `gridlock`: one board, in any format, and its answer in kind.
#pragma once

#include "common/toolkit/cli/solve.h"

namespace gridlock {

common::PlainJob plainJob();

}  // namespace gridlock
