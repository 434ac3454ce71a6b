// What the verbs that both programs share need to know about this problem.
#pragma once

#include "common/tools/judge/problem.h"

namespace gridlock {

common::Problem problem();

std::vector<common::Family> families();

}  // namespace gridlock
