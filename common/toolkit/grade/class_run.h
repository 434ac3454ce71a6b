// `grade --class`.
#pragma once

#include "common/toolkit/grade/options.h"
#include "common/toolkit/grade/tests.h"

namespace common {

// Returns the exit status. If it is interrupted, it writes the marks that it has, and then throws Interrupted.
int gradeClass(const Problem& problem, const GradeOptions& options, const Arguments& arguments,
               const std::string& testFolder, const std::vector<TestFile>& testFiles);

}  // namespace common
