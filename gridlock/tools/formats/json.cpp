#include "gridlock/tools/formats/json.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>

#include "common/bits.h"
#include "common/io/decode.h"
#include "common/tools/strings.h"

namespace gridlock {
namespace {

using common::concat;

// Each letter that may follow a backslash, and under it what it means.
constexpr std::string_view kEscapes = "\"\\/bfnrt";
constexpr std::string_view kEscaped = "\"\\/\b\f\n\r\t";

constexpr std::uint64_t inEachByte(unsigned char byte) { return byte * std::uint64_t{0x0101010101010101}; }

// Each of these takes eight bytes as one word. In its result, the lowest byte with its high bit set is the first
// such byte.
constexpr std::uint64_t bytesBelow(std::uint64_t word, unsigned char end) { return (word - inEachByte(end)) & ~word; }
constexpr std::uint64_t bytesEqualTo(std::uint64_t word, unsigned char c) {
  return bytesBelow(word ^ inEachByte(c), 1);
}
constexpr std::uint64_t bytesAboveTilde(std::uint64_t word) { return word | (word + inEachByte(1)); }
constexpr std::uint64_t specialInString(std::uint64_t word) {
  return bytesBelow(word, ' ') | bytesEqualTo(word, '"') | bytesEqualTo(word, '\\');
}
constexpr std::uint64_t unprintable(std::uint64_t word) { return bytesBelow(word, ' ') | bytesAboveTilde(word); }
constexpr std::uint64_t escapedInString(std::uint64_t word) { return specialInString(word) | bytesAboveTilde(word); }

// The first byte is the lowest. After the text's end come zeros, which every one of those tests takes.
inline std::uint64_t wordAt(std::string_view text, std::size_t at) {
  std::array<unsigned char, 8> bytes{};
  if (at + bytes.size() <= text.size()) {
    std::memcpy(bytes.data(), &text[at], bytes.size());
  } else {
    std::copy(text.begin() + at, text.end(), bytes.begin());
  }
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) word |= std::uint64_t{bytes[i]} << 8 * i;
  return word;
}

// Where the first such byte stands, or else the text's size. Most of a long reply passes through here.
template <std::uint64_t (*kBytesIn)(std::uint64_t)>
inline std::size_t findFirst(std::string_view text) {
  for (std::size_t at = 0;; at += 8) {
    const std::uint64_t found = kBytesIn(wordAt(text, at)) & inEachByte(0x80);
    if (found != 0) return at + common::lowestBitIndex(found) / 8;
  }
}

constexpr std::array<bool, 256> tableOf(std::string_view characters) {
  std::array<bool, 256> table{};
  for (const char c : characters) table[static_cast<unsigned char>(c)] = true;
  return table;
}

// Of the escape that the text starts with, or 0 if it has none.
inline std::size_t sizeOfEscape(std::string_view text) {
  static constexpr std::array<bool, 256> kIsEscape = tableOf(kEscapes);
  static constexpr std::array<bool, 256> kIsHexDigit = tableOf("0123456789abcdefABCDEF");
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  if (text.size() < 2 || text[0] != '\\') return 0;
  if (text[1] != 'u') return kIsEscape[byte(1)] ? 2 : 0;
  if (text.size() < 6) return 0;
  return kIsHexDigit[byte(2)] && kIsHexDigit[byte(3)] && kIsHexDigit[byte(4)] && kIsHexDigit[byte(5)] ? 6 : 0;
}

// The number of a \u escape at the start of the text.
std::optional<char32_t> codeOfEscape(std::string_view text) {
  if (sizeOfEscape(text) != 6) return std::nullopt;
  unsigned code = 0;
  std::from_chars(&text[2], &text[2] + 4, code, 16);
  return code;
}

void takeEscape(std::string_view& source, std::string& text) {
  const std::optional<char32_t> code = codeOfEscape(source);
  if (!code) {
    text += kEscaped[kEscapes.find(source[1])];
    source.remove_prefix(2);
    return;
  }
  const char32_t next = codeOfEscape(source.substr(6)).value_or(0);
  const bool isPair = common::isSurrogatePair(*code, next);
  const char32_t single = common::isSurrogate(*code) ? common::kUnknownCharacter : *code;
  common::appendUtf8(text, isPair ? common::fromSurrogatePair(*code, next) : single);
  source.remove_prefix(isPair ? 12 : 6);
}

// Returns false unless there are some.
bool takeDigits(std::string_view& text) {
  const std::size_t digits = common::prefixWhile(text, common::isDigit).size();
  text.remove_prefix(digits);
  return digits > 0;
}

bool takeOneOf(std::string_view characters, std::string_view& text) {
  if (text.empty() || characters.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

bool isJsonNumber(std::string_view word) {
  takeOneOf("-", word);
  if (!takeOneOf("0", word) && !takeDigits(word)) return false;
  if (takeOneOf(".", word) && !takeDigits(word)) return false;
  if (!takeOneOf("eE", word)) return word.empty();
  takeOneOf("+-", word);
  return takeDigits(word) && word.empty();
}

char* writeEscape(char32_t unit, char* out) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const std::array<char, 6> escape{
      '\\', 'u', kDigits[unit >> 12], kDigits[unit >> 8 & 15], kDigits[unit >> 4 & 15], kDigits[unit & 15]};
  return std::copy(escape.begin(), escape.end(), out);
}

// Takes the first character of the text. Outside a string, a line end or a tab is only a space.
inline char* writeCharacter(std::string_view& text, bool isString, char* out) {
  const char32_t code = common::takeCharacter(text);
  if (code > 0xFFFF) return writeEscape(0xDC00 + code % 1024, writeEscape(0xD7C0 + (code >> 10), out));
  if (code > '~' || (code < ' ' && isString)) return writeEscape(code, out);
  out[0] = isString ? '\\' : ' ';
  out[1] = static_cast<char>(code);
  return out + (isString ? 2 : 1);
}

// A string would test its size for each character, so short parts are gathered in a buffer.
template <std::uint64_t (*kBytesIn)(std::uint64_t)>
void appendEscaped(std::string& json, std::string_view text, bool isString) {
  constexpr std::size_t kStep = 2048;
  std::array<char, 2 * kStep + 16> buffer;
  while (!text.empty()) {
    char* out = buffer.data();
    while (!text.empty() && out < &buffer[kStep]) {
      const std::size_t size = common::isAscii(text.front()) ? findFirst<kBytesIn>(text.substr(0, kStep)) : 0;
      out = size > 0 ? std::copy_n(text.data(), size, out) : writeCharacter(text, isString, out);
      text.remove_prefix(size);
    }
    json.append(buffer.data(), static_cast<std::size_t>(out - buffer.data()));
  }
}

// Each function that reads returns false at a fault.
class JsonParser {
 public:
  explicit JsonParser(std::string_view text) : text_(text) {}

  JsonValue parse() {
    readValue(1);
    value_.size = at_;
    return std::move(value_);
  }

 private:
  bool fail(const std::string& expected) {
    const std::string_view line = common::firstLineOf(text_.substr(at_));
    value_.fault =
        concat("expected ", expected, ", found ", line.empty() ? "the end of the line" : common::inQuotes(line));
    if (line.substr(0, 1) == "'") value_.fault += "; in Python, write it with json.dumps";
    return false;
  }

  // The next character that is not white space, or 0 at the end.
  char peek() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\n' || text_[at_] == '\t')) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool accept(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  bool readValue(std::size_t depth) {
    const char first = peek();
    if (first == '"') return readString();
    if (first == '[') return readMembers(']', depth);
    return first == '{' ? readMembers('}', depth) : readLiteral();
  }

  bool readMembers(char close, std::size_t depth) {
    constexpr std::size_t kMaxDepth = 64;
    if (depth > kMaxDepth) return fail(concat("no more than ", kMaxDepth, " levels of nesting"));
    if (depth == 1) value_.members.reserve(4);
    ++at_;
    for (bool isFirst = true; !accept(close); isFirst = false) {
      if (!isFirst && !accept(',')) return fail(concat("a comma or ", close));
      JsonMember member;
      if (close == '}' && !readKey(member)) return false;
      peek();
      const std::size_t start = at_;
      if (!readValue(depth + 1)) return false;
      member.value = text_.substr(start, at_ - start);
      if (depth == 1) value_.members.push_back(member);
    }
    return true;
  }

  bool readKey(JsonMember& member) {
    if (peek() != '"') return fail("a key in double quotes");
    const std::size_t start = at_;
    if (!readString()) return false;
    member.key = text_.substr(start, at_ - start);
    return accept(':') || fail("a colon");
  }

  bool readString() {
    std::string_view rest = text_.substr(at_ + 1);
    for (bool hasEscapes = true; hasEscapes;) {
      rest.remove_prefix(findFirst<specialInString>(rest));
      hasEscapes = false;
      while (const std::size_t size = sizeOfEscape(rest)) {
        rest.remove_prefix(size);
        hasEscapes = true;
      }
    }
    at_ = text_.size() - rest.size();
    if (rest.substr(0, 1) == "\"") return accept('"');
    return fail(rest.substr(0, 1) == "\\" ? "an escape such as \\n" : "a closing quote");
  }

  bool readLiteral() {
    const auto isInWord = [](char c) { return common::isLetterOrDigit(c) || c == '-' || c == '+' || c == '.'; };
    const std::string_view word = common::prefixWhile(text_.substr(at_), isInWord);
    const bool isNaN = word == "NaN" || word == "Infinity" || word == "-Infinity";
    if (!isJsonNumber(word) && !isNaN && word != "true" && word != "false" && word != "null") return fail("a value");
    value_.hasNaN = value_.hasNaN || isNaN;
    at_ += word.size();
    return true;
  }

  std::string_view text_;
  JsonValue value_;
  std::size_t at_ = 0;
};

}  // namespace

JsonValue parseJson(std::string_view text) { return JsonParser(text).parse(); }

std::string textOfJson(std::string_view value) {
  if (value.front() != '"') return value == "null" || value == "NaN" ? "" : std::string(value);
  std::string text;
  for (value.remove_prefix(1);; takeEscape(value, text)) {
    const std::size_t size = findFirst<specialInString>(value);
    text.append(value.data(), size);
    value.remove_prefix(size);
    if (value.front() == '"') return text;
  }
}

void appendJsonString(std::string& json, std::string_view text) {
  json += '"';
  appendEscaped<escapedInString>(json, text, true);
  json += '"';
}

std::string jsonString(std::string_view text) {
  std::string json;
  appendJsonString(json, text);
  return json;
}

void appendJsonValue(std::string& json, std::string_view value) { appendEscaped<unprintable>(json, value, false); }

}  // namespace gridlock
