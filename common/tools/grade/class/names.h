// Whose an entry of a class's folder is, and which row of a sheet is theirs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace common {

// Moodle names an entry "Anna Petrova_123_assignsubmission_file", and may add "_main.cpp". Canvas names it
// "smithbob_LATE_340934_208490284_main.cpp". Any other entry is named after its student.
struct EntryName {
  std::string student;  // "Anna Petrova"
  std::string id;       // "Anna Petrova_123", or else the whole name; it tells namesakes apart
  std::string file;     // "main.cpp", or else the whole name
};
EntryName nameOfEntry(const std::filesystem::path& entry);

// What is left of a cell's text when a spreadsheet has saved it: "7" for "007", and "1.5" for "1,50".
std::string asSpreadsheetKeepsIt(const std::string& cell);

// For each name, the place of its cell, or else the number of cells. No two share one. An exact match goes first, so
// "1.10" is not "1.1", but "007" still finds what a spreadsheet has made of it.
std::vector<std::size_t> placesOf(const std::vector<std::string>& names, const std::vector<std::string>& cells);

}  // namespace common
