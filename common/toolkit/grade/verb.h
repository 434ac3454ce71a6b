// `grade`: runs a solution, or those of a class, on a folder of tests or on random ones.
#pragma once

#include "common/toolkit/judge/problem.h"

namespace common {

Verb gradeVerb(const Problem& problem);

}  // namespace common
