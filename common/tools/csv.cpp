#include "common/tools/csv.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace common {
namespace {

class CsvParser {
 public:
  CsvParser(std::string_view text, char separator, Spaces spaces)
      : text_(text), separator_(separator), spaces_(spaces) {}

  CsvRecord parse() {
    record_.fields.reserve(4);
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
    record_.fields.push_back(isQuoted ? readQuoted() : readBare());
  }

  std::string readBare() {
    if (at_ >= lineEnd_) lineEnd_ = std::min(text_.find('\n', at_), text_.size());
    std::string_view field = text_.substr(at_, lineEnd_ - at_);
    field = field.substr(0, field.find(separator_));
    at_ += field.size();
    return std::string(spaces_ == Spaces::kKept ? field : field.substr(0, field.find_last_not_of(' ') + 1));
  }

  std::string readQuoted() {
    std::string field;
    do {
      const std::size_t end = std::min(text_.find('"', at_ + 1), text_.size());
      if (end == text_.size()) record_.fault = "a quote is never closed";
      field.append(text_.data() + at_ + 1, end - at_ - 1);
      field += '"';
      at_ = std::min(end + 1, text_.size());
    } while (at_ < text_.size() && text_[at_] == '"');
    field.pop_back();
    skipSpaces();
    if (!endsField()) record_.fault = "a field goes on after its closing quote";
    return field;
  }

  std::string_view text_;
  char separator_;
  Spaces spaces_;
  std::size_t at_ = 0;
  std::size_t lineEnd_ = 0;
  CsvRecord record_;
};

// A spreadsheet may split at any of the three separators. But 33,33 is a number where commas do not separate.
bool needsQuotes(const std::string& cell, char separator) {
  if (cell.empty()) return false;
  const bool isNumber = separator != ',' && cell.find_first_not_of("0123456789,") == std::string::npos;
  const bool hasOuterSpace = cell.front() == ' ' || cell.back() == ' ';
  return hasOuterSpace || (!isNumber && cell.find_first_of(",;\t\"\n") != std::string::npos);
}

// Capital letters of Unicode. Where `step` is 2, capital and small letters take turns.
struct Capitals {
  char32_t first;
  char32_t last;
  char32_t firstSmall;
  char32_t step = 1;
};
constexpr std::array<Capitals, 30> kCapitals{
    {{0xC0, 0xD6, 0xE0},          {0xD8, 0xDE, 0xF8},         {0x130, 0x130, 'i'},      {0x131, 0x131, 'i'},
     {0x100, 0x136, 0x101, 2},    {0x139, 0x147, 0x13A, 2},   {0x14A, 0x176, 0x14B, 2}, {0x179, 0x17D, 0x17A, 2},
     {0x18F, 0x18F, 0x259},       {0x1A0, 0x1A4, 0x1A1, 2},   {0x1AF, 0x1AF, 0x1B0},    {0x1CD, 0x1DB, 0x1CE, 2},
     {0x1F8, 0x21E, 0x1F9, 2},    {0x386, 0x386, 0x3AC},      {0x388, 0x38A, 0x3AD},    {0x38C, 0x38C, 0x3CC},
     {0x38E, 0x38F, 0x3CD},       {0x391, 0x3AB, 0x3B1},      {0x3C2, 0x3C2, 0x3C3},    {0x400, 0x40F, 0x450},
     {0x410, 0x42F, 0x430},       {0x460, 0x480, 0x461, 2},   {0x48A, 0x4BE, 0x48B, 2}, {0x4C0, 0x4C0, 0x4CF},
     {0x4C1, 0x4CD, 0x4C2, 2},    {0x4D0, 0x52E, 0x4D1, 2},   {0x531, 0x556, 0x561},    {0x1C90, 0x1CBF, 0x10D0},
     {0x1E00, 0x1E94, 0x1E01, 2}, {0x1EA0, 0x1EFE, 0x1EA1, 2}}};

char32_t smallLetterOf(char32_t code) {
  if (code < 0x80) return static_cast<char32_t>(toLower(static_cast<char>(code)));
  for (const auto& [first, last, firstSmall, step] : kCapitals) {
    if (code >= first && code <= last && (code - first) % step == 0) return firstSmall + (code - first);
  }
  return code;
}

}  // namespace

Row splitFields(std::string_view text, char separator) {
  Row fields;
  for (std::size_t start = 0; start <= text.size();) {
    std::string& field = fields.emplace_back(text.substr(start, text.find(separator, start) - start));
    start += field.size() + 1;
    field.erase(field.find_last_not_of(" \t\r") + 1);
    field.erase(0, field.find_first_not_of(" \t"));
  }
  return fields;
}

CsvRecord parseCsvRecord(std::string_view text, char separator, Spaces spaces) {
  return CsvParser(text, separator, spaces).parse();
}

std::optional<char> separatorOf(std::string_view text, const std::function<bool(const Row&)>& fits) {
  for (const char separator : kSeparators) {
    const CsvRecord record = parseCsvRecord(text, separator);
    if (record.fault.empty() && record.fields.size() > 1 && fits(record.fields)) return separator;
  }
  return std::nullopt;
}

bool swallowsRow(std::string_view record, char separator, const std::function<bool(const Row&)>& isRow) {
  takeLine(record);
  while (!record.empty()) {
    if (isRow(splitFields(takeLine(record), separator))) return true;
  }
  return false;
}

bool isSameName(std::string_view first, std::string_view second) {
  if (first == second) return true;
  while (!first.empty() && !second.empty()) {
    if (smallLetterOf(takeCharacter(first)) != smallLetterOf(takeCharacter(second))) return false;
  }
  return first.empty() && second.empty();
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
