// Reading a whole number.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace common {

// Nothing unless the whole text is a number from `min` to `max`.
inline std::optional<std::uint64_t> parseNumber(std::string_view text, std::uint64_t min = 0,
                                                std::uint64_t max = UINT64_MAX) {
  std::uint64_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool isNumber = failure == std::errc() && end == text.data() + text.size();
  if (!isNumber || number < min || number > max) return std::nullopt;
  return number;
}

}  // namespace common
