#include "common/toolkit/cli/csv.h"

#include "common/text.h"

namespace common {

CsvRecord parseCsvRecord(std::string_view text, char separator) {
  CsvRecord record;
  std::size_t& at = record.size;
  const auto endsField = [&] { return at == text.size() || text[at] == separator || text[at] == '\n'; };
  const auto skipSpaces = [&] {
    while (!endsField() && text[at] == ' ') ++at;
  };
  for (;; ++at) {
    skipSpaces();
    std::string& field = record.fields.emplace_back();
    record.wasQuoted.push_back(text.substr(at, 1) == "\"");
    if (record.wasQuoted.back()) {
      for (++at; at < text.size() && (text[at] != '"' || text.substr(at, 2) == "\"\""); ++at)
        field += text[text[at] == '"' ? ++at : at];
      if (at == text.size()) record.fault = "a quote is never closed";
      at = std::min(at + 1, text.size());
      skipSpaces();
      if (!endsField()) record.fault = "a field goes on after its closing quote";
    } else {
      while (!endsField()) field += text[at++];
      field.erase(field.find_last_not_of(' ') + 1);
    }
    record.isCutShort = at == text.size();
    if (record.isCutShort || text[at] != separator) return record;
  }
}

std::string csvTable(const std::vector<Row>& rows, char separator) {
  std::string csv = "\xEF\xBB\xBF";
  for (const Row& row : rows) {
    for (const std::string& cell : row) {
      csv += cell.find_first_of(concat(separator, ";\"\t\n")) == std::string::npos
                 ? cell
                 : concat('"', replaced(cell, "\"", "\"\""), '"');
      csv += &cell == &row.back() ? "\r\n" : concat(separator);
    }
  }
  return csv;
}

// Where a spreadsheet splits at other separators than ours, a formula may start after one.
std::string asSpreadsheetText(const std::string& text) {
  std::string safe;
  bool atStart = true;
  for (const char c : printable(text)) {
    if (atStart && std::string_view("=+-@").find(c) != std::string_view::npos) safe += '\'';
    safe += c;
    atStart = c == ';' || (atStart && c == ' ');
  }
  return safe;
}

}  // namespace common
