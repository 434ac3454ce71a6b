// What a student gets back.
#pragma once

#include "common/toolkit/grade/class/gradebook.h"

namespace common {

// Into a subfolder of the student's name.
void writeReport(const Gradebook& book, const Student& student, const std::string& folder);

}  // namespace common
