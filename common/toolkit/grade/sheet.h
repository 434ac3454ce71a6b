// The files of --csv and --scores. A student who is not done keeps the row that they had.
#pragma once

#include "common/csv.h"
#include "common/toolkit/grade/gradebook.h"

namespace common {

struct Sheet {
  std::vector<Row> rows = {};
  char separator = ',';
};

// Both throw an Error unless the file is new, or is a sheet that its option wrote.
Sheet readVerdicts(const std::string& path);
Sheet readScores(const std::string& path);

// A row for each student, with a verdict for each test.
std::vector<Row> verdictRows(const Gradebook& book, const Sheet& earlier);

// Adds or replaces this problem's three columns, works the totals out again, and leaves the rest as it is. Returns what
// needs the coach's attention.
std::vector<std::string> addScores(const Gradebook& book, Sheet& sheet);

// We can only guess at an encoding that is not UTF-8, so such a file is copied before it is rewritten, with a note.
void keepCopyUnlessUtf8(const std::string& path);
bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path);

}  // namespace common
