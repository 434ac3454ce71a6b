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

std::string csvTable(const std::vector<Row>& rows) {
  std::string csv = "\xEF\xBB\xBF";
  for (const Row& row : rows) {
    for (const std::string& cell : row) {
      // Where a spreadsheet splits at semicolons, a formula may start after one.
      std::string field;
      bool atStart = true;
      for (const char c : printable(cell)) {
        if (atStart && std::string_view("=+-@").find(c) != std::string_view::npos) field += '\'';
        field.append(c == '"' ? 2 : 1, c);
        atStart = c == ';' || (atStart && c == ' ');
      }
      csv += field.find_first_of(",;\"") == std::string::npos ? field : concat('"', field, '"');
      csv += &cell == &row.back() ? "\r\n" : ",";
    }
  }
  return csv;
}

}  // namespace common
