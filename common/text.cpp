#include "common/text.h"

#include <algorithm>

namespace common {
namespace {

bool isVisible(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0xA0);
  const bool layout = (code >= 0x2028 && code <= 0x202F) || (code >= 0x2061 && code <= 0x206F);
  return !control && !layout && !isZeroWidth(code) && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

TextPart::TextPart(std::string_view text) : text_(text.data()), size_(text.size()) {}
TextPart::TextPart(const char* text) : TextPart(std::string_view(text)) {}
TextPart::TextPart(const std::string& text) : TextPart(std::string_view(text)) {}
TextPart::TextPart(char character) : size_(1), buffer_{character} {}

TextPart::TextPart(std::uint64_t bits, bool isSigned) {
  char* const start = buffer_.data();
  char* const end = start + buffer_.size();
  const auto written =
      isSigned ? std::to_chars(start, end, static_cast<std::int64_t>(bits)) : std::to_chars(start, end, bits);
  size_ = static_cast<std::size_t>(written.ptr - start);
}

std::string TextPart::join(std::initializer_list<TextPart> parts) {
  std::size_t size = 0;
  for (const TextPart& part : parts) size += part.size_;
  std::string text;
  text.reserve(size);
  for (const TextPart& part : parts) text.append(part.text_ != nullptr ? part.text_ : part.buffer_.data(), part.size_);
  return text;
}

std::string inLowerCase(std::string text) {
  for (char& c : text) c = toLower(c);
  return text;
}

std::string inUpperCase(std::string text) {
  for (char& c : text) c = isLetter(c) ? static_cast<char>(toLower(c) - 'a' + 'A') : c;
  return text;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

// Each byte is judged by the three before it, with no branch, so that the compiler tests many at once.
bool isValidUtf8(std::string_view text) {
  const std::string padded = concat("   ", text, ' ');
  const auto* const bytes = reinterpret_cast<const unsigned char*>(padded.data());
  unsigned char faults = 0;
  for (std::size_t i = 3; i < padded.size(); ++i) {
    const unsigned char byte = bytes[i];
    const unsigned char last = bytes[i - 1];
    const bool mustContinue = (last >= 0xC0) | (bytes[i - 2] >= 0xE0) | (bytes[i - 3] >= 0xF0);
    const bool isTooLong =
        (last == 0xC0) | (last == 0xC1) | ((last == 0xE0) & (byte < 0xA0)) | ((last == 0xF0) & (byte < 0x90));
    const bool isNoCharacter = (last > 0xF4) | ((last == 0xED) & (byte >= 0xA0)) | ((last == 0xF4) & (byte >= 0x90));
    faults |= static_cast<unsigned char>((mustContinue != ((byte & 0xC0) == 0x80)) | isTooLong | isNoCharacter);
  }
  return faults == 0;
}

void appendUtf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 5> kLeadMark{0, 0, 0xC0, 0xE0, 0xF0};
  std::size_t bytes = 4;
  while (code < kMinCode[bytes]) --bytes;
  text += static_cast<char>(kLeadMark[bytes] | code >> 6 * (bytes - 1));
  for (std::size_t left = bytes - 1; left > 0; --left)
    text += static_cast<char>(0x80 | (code >> 6 * (left - 1) & 0x3F));
}

std::string printable(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string shown;
  while (!text.empty()) {
    const Character character = firstUtf8Character(text);
    if (isVisible(character.code)) {
      shown += text.substr(0, character.bytes);
      text.remove_prefix(character.bytes);
    } else {
      const std::size_t byte = static_cast<unsigned char>(text.front());
      shown += concat("\\x", kHexDigits[byte / 16], kHexDigits[byte % 16]);
      text.remove_prefix(1);
    }
  }
  return shown;
}

std::string inQuotes(std::string_view word) {
  constexpr std::size_t kMaxShown = 40;
  std::size_t end = 0;
  while (end < std::min(word.size(), kMaxShown)) {
    end += std::max<std::size_t>(firstUtf8Character(word.substr(end)).bytes, 1);
  }
  return concat('"', printable(word.substr(0, end)), end < word.size() ? "...\"" : "\"");
}

}  // namespace common
