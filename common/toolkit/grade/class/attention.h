// What a coach should look at before the marks go out. None of it changes a mark.
#pragma once

#include "common/toolkit/grade/class/gradebook.h"

namespace common {

// A line for each case, among the students who are done.
std::vector<std::string> whatNeedsAttention(const Gradebook& book);

}  // namespace common
