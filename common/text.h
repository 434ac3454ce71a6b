// Small jobs on text: building messages, reading numbers, UTF-8, and keeping a user's text harmless.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace common {

// A string, a character or an integer. One type for them all keeps `concat` quick to compile.
class TextPart {
 public:
  TextPart(std::string_view text);
  TextPart(const char* text);
  TextPart(const std::string& text);
  TextPart(char character);
  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  TextPart(Integer number) : TextPart(static_cast<std::uint64_t>(number), std::is_signed_v<Integer>) {}

  static std::string join(std::initializer_list<TextPart> parts);

 private:
  TextPart(std::uint64_t bits, bool isSigned);

  const char* text_ = nullptr;  // or else it is in `buffer_`
  std::size_t size_;
  std::array<char, 20> buffer_;
};

// concat("move ", 3, '.') is "move 3.".
template <typename... Parts>
std::string concat(const Parts&... parts) {
  return TextPart::join({parts...});
}

// "1 move", "2 moves".
template <typename Integer>
std::string pluralized(Integer count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
std::string inLowerCase(std::string text);
std::string inUpperCase(std::string text);

// Nothing unless the whole text is a number from `min` to `max`.
inline std::optional<std::uint64_t> parseNumber(std::string_view text, std::uint64_t min = 0,
                                                std::uint64_t max = UINT64_MAX) {
  std::uint64_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool isNumber = failure == std::errc() && end == text.data() + text.size();
  if (!isNumber || number < min || number > max) return std::nullopt;
  return number;
}

// Removes the first line and its line end from `text`, and returns the line.
std::string_view takeLine(std::string_view& text);

// The start of the text, as far as its characters pass the test.
template <typename Test>
std::string_view prefixWhile(std::string_view text, Test test) {
  std::size_t size = 0;
  while (size < text.size() && test(text[size])) ++size;
  return text.substr(0, size);
}

constexpr bool isSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

// By the number of bytes of UTF-8, the least character that needs them.
constexpr std::array<char32_t, 5> kMinCode{0, 0, 0x80, 0x800, 0x10000};

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;  // 0 if there is no valid character
};
inline Character firstUtf8Character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  std::size_t bytes = 2;
  if (lead >= 0xE0) bytes = 3;
  if (lead >= 0xF0) bytes = 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | static_cast<char32_t>(next & 0x3F);
  }
  if (code < kMinCode[bytes] || code > 0x10FFFF || isSurrogate(code)) return {};
  return {code, bytes};
}

// Removes the first character and returns it. A byte that is not UTF-8 gives 0.
inline char32_t takeCharacter(std::string_view& text) {
  const Character character = firstUtf8Character(text);
  text.remove_prefix(character.bytes > 0 ? character.bytes : 1);
  return character.code;
}
bool isValidUtf8(std::string_view text);
void appendUtf8(std::string& text, char32_t code);

// Joiners, direction marks and the byte-order mark.
constexpr bool isZeroWidth(char32_t code) {
  return (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) || code == 0x2060 || code == 0xFEFF;
}

// Control characters, invisible ones and broken UTF-8 become \xNN, so the result is one line that a terminal only
// shows.
std::string printable(std::string_view text);

// A user's word for a message: printable, cut short if it is long, and in quotes.
std::string inQuotes(std::string_view word);

}  // namespace common
