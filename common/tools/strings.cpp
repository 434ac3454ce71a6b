#include "common/tools/strings.h"

#include <array>
#include <cstdlib>

namespace common {

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
  std::string result;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
    result += text.substr(0, at);
    result += by;
    text.remove_prefix(at + part.size());
  }
  return result.append(text);
}

std::optional<double> parseDecimal(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.+-eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' ? std::optional(value) : std::nullopt;
}

std::string joinedWithAnd(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  return text;
}

std::string escapedForXml(std::string_view text) {
  const std::string visible = printable(text);
  std::string escaped;
  for (std::string_view rest = visible; !rest.empty();) {
    const auto [code, bytes] = firstUtf8Character(rest);
    constexpr std::array<const char*, 4> kEntities{"&amp;", "&lt;", "&gt;", "&quot;"};
    const std::size_t special = std::string_view("&<>\"").find(rest.front());
    if (special != std::string_view::npos) {
      escaped += kEntities[special];
    } else {
      escaped += bytes == 1 ? concat(rest.front()) : concat("&#", static_cast<unsigned>(code), ';');
    }
    rest.remove_prefix(bytes);
  }
  return escaped;
}

}  // namespace common
