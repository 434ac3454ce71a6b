// A class's marks: for the terminal, for a spreadsheet, and for each student.
#pragma once

#include "common/csv.h"
#include "common/toolkit/grade/students.h"

namespace common {

std::size_t countFullMarks(const Gradebook& book);
std::string marksTable(const Gradebook& book, std::size_t columns);
// For standard error: what was not the students' fault.
void reportWhatNeedsAttention(const Gradebook& book);
// A subfolder for each student.
void writeReports(const Gradebook& book, const std::string& folder);

// A file of --csv or of --scores.
struct Sheet {
  std::vector<Row> rows = {};
  char separator = ',';
};
// Throws an Error unless the file is new, or is a sheet whose header starts with "name" and has that column.
Sheet readSheet(const std::string& path, const std::string& column, const char* option);
std::vector<Row> verdictRows(const Gradebook& book);
// Adds or replaces this problem's three columns, works the totals out again, and keeps the rest.
void addScores(const Gradebook& book, Sheet& sheet);

}  // namespace common
