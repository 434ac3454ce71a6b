// The sheet of --scores. A cell that the teacher has changed is never overwritten. To tell those, a hidden file beside
// the sheet has what we last wrote in each cell. Without it, every cell that differs from this run's counts as changed.
#pragma once

#include "common/io/output.h"
#include "common/tools/grade/class/gradebook.h"

namespace common {

// Fills this problem's three columns and the totals, and leaves the rest as it is. Returns what needs the teacher's
// attention.
std::vector<std::string> writeScores(const Gradebook& book, const std::string& path, std::optional<char> separator,
                                     Output& output);

}  // namespace common
