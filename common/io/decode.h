// Turns a file's bytes into UTF-8 with \n line ends, and with no byte-order mark or Ctrl-Z.
// Valid UTF-8 keeps every other character. It also reads UTF-16 with a byte-order mark, and Windows-1251.
#pragma once

#include "common/text.h"

namespace common {

constexpr char32_t kUnknownCharacter = 0xFFFD;

// UTF-16 and JSON write a character above U+FFFF as two numbers.
constexpr bool isSurrogatePair(char32_t high, char32_t low) { return high >> 10 == 0x36 && low >> 10 == 0x37; }
constexpr char32_t fromSurrogatePair(char32_t high, char32_t low) { return 0x10000 + (high % 1024 << 10) + low % 1024; }

// Decodes a stream that arrives in pieces. The result does not depend on where the pieces are cut.
class Decoder {
 public:
  // Appends to `text`. An empty piece marks the end of the stream.
  void decode(std::string_view piece, std::string& text);

 private:
  enum class Encoding { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  // These return how many bytes they took. That is 0 if they must see the next piece first.
  std::size_t takeBytes(std::string_view bytes, bool atEnd, std::string& text);
  std::size_t takeUtf16(std::string_view bytes, bool atEnd, std::string& text);
  void put(char32_t code, std::string& text);

  Encoding encoding_ = Encoding::kUnknown;
  std::string pendingBytes_;
  char32_t previous_ = '\n';
};

std::string decodeText(std::string bytes);

}  // namespace common
