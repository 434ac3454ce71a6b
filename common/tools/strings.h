// Small jobs on text that only the tools need.
#pragma once

#include "common/text.h"

namespace common {

constexpr bool isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
constexpr bool startsWith(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}
constexpr bool hasPart(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view firstLineOf(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string replaced(std::string_view text, std::string_view part, std::string_view by);

// Nothing unless the whole text is a number, such as 2, -0.5 or 1e3.
std::optional<double> parseDecimal(const std::string& text);

// "a, b and c".
std::string joinedWithAnd(const std::vector<std::string>& items);

// Printable, and safe inside an XML element or attribute in any encoding.
std::string escapedForXml(std::string_view text);

}  // namespace common
