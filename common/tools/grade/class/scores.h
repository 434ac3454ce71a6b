// The sheet of --scores. A cell that the teacher has changed is never overwritten: sheet_record.h tells those. In a row
// with no record, every cell that differs from this run's counts as changed.
#pragma once

#include "common/tools/grade/class/sheet.h"

namespace common {

// With its record in it. Throws an Error if one of our headings is gone.
Sheet readScores(const std::string& path);

// Tells namesakes apart. Each keeps the row that is known to be theirs. With no row yet, the first keeps the name.
void settleNames(std::vector<Student>& students, const Sheet& scores, const Sheet& verdicts);

// Fills this problem's three columns and the totals, and leaves the rest as it is. Returns what needs the teacher's
// attention.
std::vector<std::string> addScores(const Gradebook& book, Sheet& sheet);

}  // namespace common
