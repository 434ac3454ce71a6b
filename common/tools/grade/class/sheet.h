// A sheet with a row for each student, as --csv and --scores write it and as a spreadsheet saves it again.
#pragma once

#include "common/io/output.h"
#include "common/tools/grade/class/gradebook.h"
#include "common/tools/grade/class/names.h"

namespace common {

struct Sheet {
  std::vector<Row> titles = {};        // above the header
  std::vector<Row> rows = {{"name"}};  // the header, and then rows; all are equally long
  char separator = ',';

  // The header's size if there is none of that name.
  std::size_t columnOf(const std::string& name) const { return placesOf({name}, rows[0]).front(); }
  bool hasColumn(const std::string& name) const { return columnOf(name) < rows[0].size(); }
  void addColumn(const std::string& heading, std::size_t place);

  // For each name, its row, or 0.
  std::vector<std::size_t> rowsOf(const Row& names) const;
  // For each student, their row. One is added for a student who is done and has none. For any other it is then 0.
  std::vector<std::size_t> findOrAddRows(const std::vector<Student>& students);
};

// Throws an Error unless the file is new or is of that kind. Any table with a column "name" will do for scores.
enum class SheetKind { kScores, kVerdicts };
Sheet readSheet(const std::string& path, SheetKind kind);

// Release 2.0.0 kept what it wrote in this hidden file. It is read once, and goes when the sheet is written.
std::string pathOfHiddenRecord(const std::string& path);
std::vector<Row> readRows(const std::string& path);

// A file that is not UTF-8 is copied first, in case it was in an encoding that we do not read. Adds what to tell the
// teacher to `notices`.
void writeSheet(const Sheet& sheet, const std::string& path, Output& output, std::vector<std::string>& notices);
bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path);

// For --csv: sets the cells of the students who are done, and leaves all else.
void addVerdicts(const Gradebook& book, Sheet& sheet);

}  // namespace common
