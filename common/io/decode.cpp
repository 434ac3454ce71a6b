#include "common/io/decode.h"

#include <algorithm>

namespace common {
namespace {

constexpr char kCtrlZ = 0x1A;
constexpr char32_t kSoftHyphen = 0xAD;
constexpr std::size_t kLongestCharacter = 4;

constexpr bool needsNoDecoding(char c) { return isAscii(c) && c != '\r' && c != kCtrlZ; }

char32_t fromWindows1251(unsigned char byte) {
  if (byte >= 0xC0) return 0x410 + (byte - 0xC0U);                        // the Cyrillic alphabet, in order
  if (byte == 0xA8 || byte == 0xB8) return byte == 0xA8 ? 0x401 : 0x451;  // its one letter out of order
  if (byte == 0x96 || byte == 0x97) return '-';
  return byte == 0xA0 || byte == kSoftHyphen ? byte : kUnknownCharacter;
}

// In Windows-1251, a Cyrillic letter that looks like H, x or y before a dash or a no-break space happens to be valid
// UTF-8 too.
bool startsWithWindows1251Pair(std::string_view bytes) {
  return bytes.size() >= 2 && std::string_view("\xCD\xED\xD5\xD3\xF3").find(bytes[0]) != std::string_view::npos &&
         std::string_view("\x96\x97\xA0").find(bytes[1]) != std::string_view::npos;
}

char32_t simplified(char32_t code) {
  constexpr std::u32string_view kUnusual = U"\x1A\u00A0\u202F\u3000\u2212\u041D\u043D\u0425\u0445\u0423\u0443";
  constexpr std::u32string_view kUsual = U"    -HhXxYy";
  static_assert(kUnusual.size() == kUsual.size());
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  if (code >= 0x2010 && code <= 0x2015) return '-';
  if (code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029) return '\n';
  const std::size_t place = kUnusual.find(code);
  return place == std::u32string_view::npos ? code : kUsual[place];
}

}  // namespace

void Decoder::decode(std::string_view piece, std::string& text) {
  const bool atEnd = piece.empty();
  pendingBytes_ += piece;
  std::string_view bytes = pendingBytes_;
  if (encoding_ == Encoding::kUnknown) {
    if (!atEnd && (bytes == "\xFF" || bytes == "\xFE")) return;
    encoding_ = Encoding::kBytes;
    if (bytes.substr(0, 2) == "\xFF\xFE") encoding_ = Encoding::kUtf16Little;
    if (bytes.substr(0, 2) == "\xFE\xFF") encoding_ = Encoding::kUtf16Big;
  }
  while (!bytes.empty()) {
    if (encoding_ == Encoding::kBytes && !afterCarriageReturn_ && needsNoDecoding(bytes.front())) {
      const auto run =
          static_cast<std::size_t>(std::find_if_not(bytes.begin(), bytes.end(), needsNoDecoding) - bytes.begin());
      text += bytes.substr(0, run);
      bytes.remove_prefix(run);
      continue;
    }
    const Character character = nextCharacter(bytes, atEnd);
    if (character.bytes == 0) break;
    put(character.code, text);
    bytes.remove_prefix(character.bytes);
  }
  pendingBytes_ = std::string(bytes);
}

// These return no character if the next piece may still complete it.
Character Decoder::nextCharacter(std::string_view bytes, bool atEnd) const {
  if (encoding_ != Encoding::kBytes) return nextUtf16Character(bytes, atEnd);
  const Character character = firstUtf8Character(bytes);
  if (character.bytes > 0 && !startsWithWindows1251Pair(bytes)) return character;
  const bool mayBeCutShort = bytes.size() < kLongestCharacter && std::none_of(bytes.begin(), bytes.end(), isAscii);
  if (mayBeCutShort && !atEnd) return {};
  return {fromWindows1251(static_cast<unsigned char>(bytes.front())), 1};
}

Character Decoder::nextUtf16Character(std::string_view bytes, bool atEnd) const {
  const auto byte = [&](std::size_t index) -> char32_t { return static_cast<unsigned char>(bytes[index]); };
  const auto unit = [&](std::size_t at) {
    return encoding_ == Encoding::kUtf16Little ? byte(at + 1) << 8 | byte(at) : byte(at) << 8 | byte(at + 1);
  };
  if (bytes.size() < 2 && !atEnd) return {};
  if (bytes.size() < 2) return {byte(0) == kCtrlZ ? U' ' : kUnknownCharacter, 1};
  if (!isSurrogate(unit(0))) return {unit(0), 2};
  if (bytes.size() < 4 && !atEnd) return {};
  const bool isPair = bytes.size() >= 4 && isSurrogatePair(unit(0), unit(2));
  return isPair ? Character{fromSurrogatePair(unit(0), unit(2)), 4} : Character{kUnknownCharacter, 2};
}

bool Decoder::keeps(char32_t code) const {
  if (keep_ == Keep::kAll) return code != '\r' && code != kCtrlZ && code != 0xFEFF;
  const bool isCyrillic = code >= 0x400 && code < 0x500;
  return keep_ == Keep::kLetters && isCyrillic;
}

void Decoder::put(char32_t code, std::string& text) {
  const bool endsCrLf = afterCarriageReturn_ && code == '\n';
  afterCarriageReturn_ = code == '\r';
  if (endsCrLf) return;
  if (keeps(code)) {
    appendUtf8(text, code);
  } else if (!isZeroWidth(code) && code != kSoftHyphen) {
    appendUtf8(text, simplified(code));
  }
}

std::string decodeText(std::string bytes, Decoder::Keep keep) {
  unsigned char unusual = 0;  // no early exit, so that the compiler tests many bytes at once
  for (const char c : bytes) unusual |= static_cast<unsigned char>(!needsNoDecoding(c));
  if (unusual == 0) return bytes;

  constexpr std::size_t kPieceBytes = 1 << 16;
  Decoder decoder(keep);
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t start = 0; start < bytes.size(); start += kPieceBytes) {
    decoder.decode(std::string_view(bytes).substr(start, kPieceBytes), text);
  }
  decoder.decode({}, text);
  return text;
}

}  // namespace common
