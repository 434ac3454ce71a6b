#include "common/io/decode.h"
#include "tests/fuzz/fuzz.h"

void fuzz(const std::string& bytes) {
  const std::string text = common::decodeText(bytes);
  std::string utf16 = "\xFE\xFF";
  bool fitsUtf16 = true;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [code, size] = common::firstUtf8Character(rest);
    require(size > 0 && code != '\r', "the result is UTF-8 with plain line ends");
    utf16 += {static_cast<char>(code >> 8), static_cast<char>(code)};
    fitsUtf16 = fitsUtf16 && code <= 0xFFFF;
    rest.remove_prefix(size);
  }
  const bool isPlainUtf8 = common::isValidUtf8(bytes) && bytes.find_first_of("\r\x1A\xEF") == std::string::npos;
  require(!isPlainUtf8 || text == bytes, "valid UTF-8 is not altered");
  require(!fitsUtf16 || common::decodeText(utf16) == text, "the result reads the same when it is saved as UTF-16");

  common::Decoder decoder;
  std::string streamed;
  const std::size_t piece = 1 + bytes.size() % 5;
  for (std::size_t at = 0; at < bytes.size(); at += piece) decoder.decode(bytes.substr(at, piece), streamed);
  decoder.decode({}, streamed);
  require(streamed == text, "the pieces of a stream do not matter");

  const std::string shown = common::printable(bytes);
  require(shown.find_first_of("\x1B\n\r") == std::string::npos && common::printable(shown) == shown, "text stays text");
}
