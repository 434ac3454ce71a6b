// What the grader last wrote in a row of --scores. It stands in the row's last cell, so it goes wherever the row goes:
//   gridlock=1f0c66a2 gridlock_file=93b1d07e total=1f0c66a2 student=5d2e80c4
// Each word has a column, and a hash of its text. That is a hash of nothing once the teacher has taken the cell over.
#pragma once

#include <map>
#include <string>

namespace common {

constexpr const char* kRecordHeading = "written by grade";

class RowRecord {
 public:
  // Passes over any other words.
  explicit RowRecord(const std::string& cell);

  const std::map<std::string, std::string>& hashes() const { return hashes_; }
  bool has(const std::string& column) const { return hashes_.count(column) > 0; }
  // Also if a spreadsheet has respelled it, as it does a number.
  bool says(const std::string& column, const std::string& text) const;
  void set(const std::string& column, const std::string& text);
  std::string cell() const;

 private:
  std::map<std::string, std::string> hashes_;  // by column
};

}  // namespace common
