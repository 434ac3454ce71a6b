// Turns text as people save it into plain UTF-8 with \n line ends.
// Reads UTF-8, UTF-16 with a byte-order mark, and Windows-1251. Unusual spaces and dashes and Cyrillic look-alikes of
// H, x and y become ASCII, and invisible characters are dropped. Anything else is kept, for the reader to refuse.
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
  // What is left as it was written. Line ends, the byte-order mark and Ctrl-Z never are.
  enum class Keep { kNothing, kLetters, kAll };
  explicit Decoder(Keep keep = Keep::kNothing) : keep_(keep) {}

  // Appends to `text`. An empty piece marks the end of the stream.
  void decode(std::string_view piece, std::string& text);

 private:
  enum class Encoding { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  Character nextCharacter(std::string_view bytes, bool atEnd) const;
  Character nextUtf16Character(std::string_view bytes, bool atEnd) const;
  bool keeps(char32_t code) const;
  void put(char32_t code, std::string& text);

  Keep keep_;
  Encoding encoding_ = Encoding::kUnknown;
  std::string pendingBytes_;  // the start of a character whose end is in the next piece
  bool afterCarriageReturn_ = false;
};

std::string decodeText(std::string bytes, Decoder::Keep keep = Decoder::Keep::kNothing);

}  // namespace common
