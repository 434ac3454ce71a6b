// Compiles bits/stdc++.h once, which is most of the time that a contest solution takes to compile. g++ finds the result
// in the options' folder of headers, and passes over it where it does not fit a source.
#pragma once

#include "common/tools/grade/options.h"

namespace common {

// Does nothing unless enough of the sources include the header to win its time back. If it fails, they do without it.
void precompileHeader(const GradeOptions& options, const std::vector<std::filesystem::path>& sources);

}  // namespace common
