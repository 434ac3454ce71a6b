// A sheet with a row for each student, as --csv and --scores write it and as a spreadsheet saves it again.
#pragma once

#include "common/io/output.h"
#include "common/tools/csv.h"
#include "common/tools/grade/class/gradebook.h"

namespace common {

struct Sheet {
  std::vector<Row> titles = {};  // above the header
  std::vector<Row> rows = {};    // the header, and then rows that are at least as long
  char separator = ',';
  std::vector<Row> record = {};  // what we last wrote, from a hidden file beside it

  // The header's size if there is none of that name.
  std::size_t columnOf(const std::string& name) const;
  bool hasColumn(const std::string& name) const { return columnOf(name) < rows[0].size(); }
};

// Both throw an Error unless the file is new or is of their kind. Any table with a column "name" will do for scores.
Sheet readVerdicts(const std::string& path);
Sheet readScores(const std::string& path);

// What is left of a cell's text when a spreadsheet has saved it: "7" for "007", and "1.5" for "1,50".
std::string asSpreadsheetKeepsIt(const std::string& cell);

// For each student, their row, or 0.
std::vector<std::size_t> rowsOfStudents(const std::vector<Student>& students, const Sheet& sheet);

// With its record. A file that is not UTF-8 is copied first, in case it was in an encoding that we do not read. Adds
// what to tell the teacher to `notices`.
void writeSheet(const Sheet& sheet, const std::string& path, Output& output, std::vector<std::string>& notices);
bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path);

}  // namespace common
