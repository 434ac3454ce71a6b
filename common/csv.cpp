#include "common/csv.h"

#include <algorithm>

#include "common/text.h"

namespace common {
namespace {

class CsvParser {
 public:
  CsvParser(std::string_view text, char separator, Spaces spaces)
      : text_(text), separator_(separator), spaces_(spaces) {}

  CsvRecord parse() {
    readField();
    while (at_ < text_.size() && text_[at_] == separator_) {
      ++at_;
      readField();
    }
    record_.size = at_;
    record_.isCutShort = at_ == text_.size();
    return std::move(record_);
  }

 private:
  bool endsField() const { return at_ == text_.size() || text_[at_] == separator_ || text_[at_] == '\n'; }

  void skipSpaces() {
    while (!endsField() && text_[at_] == ' ') ++at_;
  }

  void readField() {
    const std::size_t start = at_;
    skipSpaces();
    const bool isQuoted = text_.substr(at_, 1) == "\"";
    if (!isQuoted && spaces_ == Spaces::kKept) at_ = start;
    record_.wasQuoted.push_back(isQuoted);
    record_.fields.push_back(isQuoted ? readQuoted() : readBare());
  }

  std::string readBare() {
    const std::size_t start = at_;
    while (!endsField()) ++at_;
    const std::string_view field = text_.substr(start, at_ - start);
    return std::string(spaces_ == Spaces::kKept ? field : field.substr(0, field.find_last_not_of(' ') + 1));
  }

  std::string readQuoted() {
    const std::size_t start = at_ + 1;
    std::size_t end = text_.find('"', start);
    while (end != std::string_view::npos && text_.substr(end, 2) == "\"\"") end = text_.find('"', end + 2);
    if (end == std::string_view::npos) record_.fault = "a quote is never closed";
    end = std::min(end, text_.size());
    at_ = std::min(end + 1, text_.size());
    skipSpaces();
    if (!endsField()) record_.fault = "a field goes on after its closing quote";
    return replaced(text_.substr(start, end - start), "\"\"", "\"");
  }

  std::string_view text_;
  char separator_;
  Spaces spaces_;
  std::size_t at_ = 0;
  CsvRecord record_;
};

// A spreadsheet may split at any of the three separators. But 33,33 is a number where commas do not separate.
bool needsQuotes(const std::string& cell, char separator) {
  if (cell.empty()) return false;
  const bool isNumber = separator != ',' && cell.find_first_not_of("0123456789,") == std::string::npos;
  const bool hasOuterSpace = cell.front() == ' ' || cell.back() == ' ';
  return hasOuterSpace || (!isNumber && cell.find_first_of(",;\t\"\n") != std::string::npos);
}

}  // namespace

Row splitFields(std::string_view text, char separator) {
  Row fields(1);
  for (const char c : text) {
    if (c == separator) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  for (std::string& field : fields) {
    field.erase(field.find_last_not_of(" \t\r") + 1);
    field.erase(0, field.find_first_not_of(" \t"));
  }
  return fields;
}

CsvRecord parseCsvRecord(std::string_view text, char separator, Spaces spaces) {
  return CsvParser(text, separator, spaces).parse();
}

std::string csvTable(const std::vector<Row>& rows, char separator) {
  std::string csv = "\xEF\xBB\xBF";
  for (const Row& row : rows) {
    for (const std::string& cell : row) {
      csv += needsQuotes(cell, separator) ? concat('"', replaced(cell, "\"", "\"\""), '"') : cell;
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
