#include "common/tools/grade/class/sheet_record.h"

#include "common/tools/csv.h"
#include "common/tools/grade/class/names.h"

namespace common {
namespace {

constexpr std::size_t kDigits = 8;

// FNV-1a. Sheets store it, so it must never change.
std::string hashOf(const std::string& text) {
  std::uint32_t hash = 2166136261;
  for (const char c : asSpreadsheetKeepsIt(text)) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  std::string digits;
  for (; digits.size() < kDigits; hash >>= 4) digits += "0123456789abcdef"[hash & 15];
  return digits;
}

}  // namespace

RowRecord::RowRecord(const std::string& cell) {
  for (const std::string& word : splitFields(cell, ' ')) {
    const Row sides = splitFields(word, '=');
    if (sides.size() == 2 && sides[1].size() == kDigits) hashes_[replaced(sides[0], "_", " ")] = sides[1];
  }
}

bool RowRecord::says(const std::string& column, const std::string& text) const {
  return has(column) && hashes_.at(column) == hashOf(text);
}

void RowRecord::set(const std::string& column, const std::string& text) { hashes_[column] = hashOf(text); }

std::string RowRecord::cell() const {
  std::string text;
  for (const auto& [column, hash] : hashes_)
    text += concat(text.empty() ? "" : " ", replaced(column, " ", "_"), '=', hash);
  return text;
}

}  // namespace common
