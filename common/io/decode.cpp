#include "common/io/decode.h"

namespace common {
namespace {

constexpr char kCtrlZ = 0x1A;
constexpr char32_t kByteOrderMark = 0xFEFF;

constexpr bool needsNoDecoding(char c) { return isAscii(c) && c != '\r' && c != kCtrlZ; }

// With no early exit, so that the compiler tests many bytes at once.
bool noneNeedsDecoding(std::string_view bytes) {
  unsigned char unusual = 0;
  for (const char c : bytes) unusual |= static_cast<unsigned char>(!needsNoDecoding(c));
  return unusual == 0;
}

// A start of the bytes that stays as it is, and ends with a character of ASCII. It may be empty.
std::string_view unchangedStartOf(std::string_view bytes) {
  constexpr std::size_t kBlock = 1024;
  std::string_view block = bytes.substr(0, kBlock);
  block = block.substr(0, block.find('\r'));
  while (!block.empty() && !isAscii(block.back())) block.remove_suffix(1);
  if (noneNeedsDecoding(block)) return block;
  const bool hasMark = block.find(kCtrlZ) != std::string_view::npos || block.find("\uFEFF") != std::string_view::npos;
  return !hasMark && isValidUtf8(block) ? block : prefixWhile(bytes, needsNoDecoding);
}

char32_t fromWindows1251(unsigned char byte) {
  constexpr std::u16string_view kFrom0x80 =
      u"\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u040C\u040B\u040F"
      u"\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\uFFFD\u2122\u0459\u203A\u045A\u045C\u045B\u045F"
      u"\u00A0\u040E\u045E\u0408\u00A4\u0490\u00A6\u00A7\u0401\u00A9\u0404\u00AB\u00AC\u00AD\u00AE\u0407"
      u"\u00B0\u00B1\u0406\u0456\u0491\u00B5\u00B6\u00B7\u0451\u2116\u0454\u00BB\u0458\u0405\u0455\u0457";
  return byte >= 0xC0 ? 0x410 + (byte - 0xC0U) : kFrom0x80[byte - 0x80U];
}

// The bytes at the start that are not ASCII. A very long run is cut between two characters.
std::string_view nonAsciiRun(std::string_view bytes) {
  constexpr std::size_t kLongRun = 1000;
  std::size_t size = 0;
  while (size < bytes.size() && !isAscii(bytes[size]) && size < kLongRun + 3) {
    const bool startsCharacter = (bytes[size] & 0xC0) != 0x80;
    if (size >= kLongRun && startsCharacter) break;
    ++size;
  }
  return bytes.substr(0, size);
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
    const bool isUtf16 = encoding_ != Encoding::kBytes;
    const std::size_t taken = isUtf16 ? takeUtf16(bytes, atEnd, text) : takeBytes(bytes, atEnd, text);
    if (taken == 0) break;
    bytes.remove_prefix(taken);
  }
  pendingBytes_ = std::string(bytes);
}

// A run of bytes that are not ASCII is UTF-8 if all of it is valid, and else Windows-1251.
std::size_t Decoder::takeBytes(std::string_view bytes, bool atEnd, std::string& text) {
  const std::string_view plain = previous_ == '\r' ? "" : unchangedStartOf(bytes);
  if (!plain.empty()) {
    text += plain;
    previous_ = static_cast<char32_t>(plain.back());
    return plain.size();
  }
  if (isAscii(bytes.front())) {
    put(static_cast<char32_t>(bytes.front()), text);
    return 1;
  }
  const std::string_view run = nonAsciiRun(bytes);
  if (run.size() == bytes.size() && !atEnd) return 0;
  if (isValidUtf8(run)) {
    for (std::string_view rest = run; !rest.empty();) put(takeCharacter(rest), text);
  } else {
    for (const char byte : run) put(fromWindows1251(static_cast<unsigned char>(byte)), text);
  }
  return run.size();
}

std::size_t Decoder::takeUtf16(std::string_view bytes, bool atEnd, std::string& text) {
  const auto byte = [&](std::size_t index) -> char32_t { return static_cast<unsigned char>(bytes[index]); };
  const auto unit = [&](std::size_t at) {
    return encoding_ == Encoding::kUtf16Little ? byte(at + 1) << 8 | byte(at) : byte(at) << 8 | byte(at + 1);
  };
  const std::size_t size = bytes.size() >= 2 && isSurrogate(unit(0)) ? 4 : 2;
  if (bytes.size() < size && !atEnd) return 0;
  if (bytes.size() == 1) {
    put(byte(0) == kCtrlZ ? byte(0) : kUnknownCharacter, text);
    return 1;
  }
  if (bytes.size() >= 4 && isSurrogatePair(unit(0), unit(2))) {
    put(fromSurrogatePair(unit(0), unit(2)), text);
    return 4;
  }
  put(isSurrogate(unit(0)) ? kUnknownCharacter : unit(0), text);
  return 2;
}

void Decoder::put(char32_t code, std::string& text) {
  const bool startsLine = previous_ == '\n' || previous_ == '\r';
  if (code == kCtrlZ || (code == kByteOrderMark && startsLine)) return;  // joined files have a mark each
  const bool endsCrLf = previous_ == '\r' && code == '\n';
  previous_ = code;
  if (!endsCrLf) appendUtf8(text, code == '\r' ? '\n' : code);
}

std::string decodeText(std::string bytes) {
  if (noneNeedsDecoding(bytes)) return bytes;

  constexpr std::size_t kPieceBytes = 1 << 16;
  Decoder decoder;
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t start = 0; start < bytes.size(); start += kPieceBytes) {
    decoder.decode(std::string_view(bytes).substr(start, kPieceBytes), text);
  }
  decoder.decode({}, text);
  return text;
}

}  // namespace common
