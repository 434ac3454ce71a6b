// CSV, by RFC 4180, with any separator. The text has been decoded, so its lines end with \n.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "common/tools/strings.h"

namespace common {

using Row = std::vector<std::string>;

// The parts between separators, without the spaces around them. Quotes mean nothing here.
Row splitFields(std::string_view text, char separator);

struct CsvRecord {
  Row fields;               // without their quotes
  std::size_t size = 0;     // of its text, without the line end
  std::string fault;        // empty if it is well formed
  bool isCutShort = false;  // the text ends before the record is known to
};

enum class Spaces { kDropped, kKept };  // around a field that has no quotes

// The record at the start of the text. A quote inside a field that does not start with one is an ordinary character.
CsvRecord parseCsvRecord(std::string_view text, char separator, Spaces spaces = Spaces::kDropped);

constexpr std::array<char, 3> kSeparators{'\t', ';', ','};

// The first of those that splits the text's first record into several fields that fit.
std::optional<char> separatorOf(std::string_view text, const std::function<bool(const Row&)>& fits);

// By RFC 4180, the two rows   1,X,"   and   2,Y,"   are one record. So this asks if a later line of a record is a row.
bool swallowsRow(std::string_view record, char separator, const std::function<bool(const Row&)>& isRow);

// Whether two names of columns differ only in the case of their letters, in any alphabet.
bool isSameName(std::string_view first, std::string_view second);

// With a byte-order mark, which tells a spreadsheet that it is UTF-8.
std::string csvTable(const std::vector<Row>& rows, char separator);

// Printable, and such that no spreadsheet takes it for a formula.
std::string asSpreadsheetText(const std::string& text);

}  // namespace common
