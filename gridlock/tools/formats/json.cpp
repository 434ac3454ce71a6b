#include "gridlock/tools/formats/json.h"

#include <charconv>
#include <optional>

#include "common/io/decode.h"
#include "common/tools/strings.h"

namespace gridlock {
namespace {

using common::concat;

// Each letter that may follow a backslash, and under it what it means.
constexpr std::string_view kEscapes = "\"\\/bfnrt";
constexpr std::string_view kEscaped = "\"\\/\b\f\n\r\t";

constexpr bool isOrdinaryInString(char c) { return c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' '; }

// The number of a \u escape at the start of the text.
std::optional<char32_t> codeOfEscape(std::string_view text) {
  if (text.size() < 6 || text.substr(0, 2) != "\\u") return std::nullopt;
  unsigned code = 0;
  if (std::from_chars(&text[2], &text[2] + 4, code, 16).ptr != &text[2] + 4) return std::nullopt;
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

// The source starts with a well-formed string.
std::string unescaped(std::string_view source) {
  std::string text;
  source.remove_prefix(1);
  while (true) {
    const std::string_view ordinary = common::prefixWhile(source, isOrdinaryInString);
    text += ordinary;
    source.remove_prefix(ordinary.size());
    if (source.front() == '"') return text;
    takeEscape(source, text);
  }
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

void appendEscape(std::string& json, char32_t code) {
  json += "\\u";
  for (const int shift : {12, 8, 4, 0}) json += "0123456789abcdef"[code >> shift & 15];
}

std::string escapedForJson(std::string_view text, bool isString) {
  std::string json;
  while (!text.empty()) {
    const char32_t code = common::takeCharacter(text);
    if (code > 0xFFFF) {
      appendEscape(json, 0xD7C0 + (code >> 10));
      appendEscape(json, 0xDC00 + code % 1024);
    } else if (code > '~' || (code < ' ' && isString)) {
      appendEscape(json, code);
    } else {
      if (isString && (code == '"' || code == '\\')) json += '\\';
      json += code < ' ' ? ' ' : static_cast<char>(code);
    }
  }
  return json;
}

}  // namespace

// Each function that reads returns false at a fault.
class JsonValue::Parser {
 public:
  Parser(std::string_view text, JsonValue& value) : text_(text), value_(value) {}

  void parse() {
    readValue(false, 1);
    value_.size_ = at_;
  }

 private:
  bool fail(const std::string& expected) {
    value_.isCutShort_ = at_ == text_.size();
    std::string_view rest = text_.substr(at_);
    const std::string_view line = common::takeLine(rest);
    value_.fault_ =
        concat("expected ", expected, ", found ", line.empty() ? "the end of the line" : common::inQuotes(line));
    if (line.substr(0, 1) == "'") value_.fault_ += "; in Python, write it with json.dumps";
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

  bool readValue(bool hasKey, std::size_t depth) {
    peek();
    const std::uint32_t keyStart = at_;
    if (hasKey && peek() != '"') return fail("a key in double quotes");
    if (hasKey && !readString()) return false;
    if (hasKey && !accept(':')) return fail("a colon");
    peek();
    const std::size_t index = value_.nodes_.size();
    value_.nodes_.push_back({keyStart, at_, 0, 0});
    if (!readContent(depth)) return false;
    value_.nodes_[index].end = at_;
    value_.nodes_[index].after = static_cast<Part>(value_.nodes_.size());
    return true;
  }

  bool readContent(std::size_t depth) {
    const char first = peek();
    if (first == '"') return readString();
    if (first == '[') return readParts(']', depth);
    return first == '{' ? readParts('}', depth) : readLiteral();
  }

  bool readParts(char close, std::size_t depth) {
    constexpr std::size_t kMaxDepth = 64;
    if (depth > kMaxDepth) return fail(concat("no more than ", kMaxDepth, " levels of nesting"));
    ++at_;
    for (bool isFirst = true; !accept(close); isFirst = false) {
      if (!isFirst && !accept(',')) return fail(concat("a comma or ", close));
      if (!readValue(close == '}', depth + 1)) return false;
    }
    return true;
  }

  bool readString() {
    ++at_;
    while (true) {
      while (at_ < text_.size() && isOrdinaryInString(text_[at_])) ++at_;
      const std::string_view rest = text_.substr(at_);
      if (rest.substr(0, 1) == "\"") return accept('"');
      if (rest.substr(0, 1) != "\\") return fail("a closing quote");
      const bool isShortEscape = rest.size() > 1 && kEscapes.find(rest[1]) != std::string_view::npos;
      if (!isShortEscape && !codeOfEscape(rest)) return fail("an escape such as \\n");
      at_ += 2;
    }
  }

  bool readLiteral() {
    const auto isInWord = [](char c) { return common::isLetterOrDigit(c) || c == '-' || c == '+' || c == '.'; };
    const std::string_view word = common::prefixWhile(text_.substr(at_), isInWord);
    const bool isNaN = word == "NaN" || word == "Infinity" || word == "-Infinity";
    if (!isJsonNumber(word) && !isNaN && word != "true" && word != "false" && word != "null") return fail("a value");
    value_.hasNaN_ = value_.hasNaN_ || isNaN;
    at_ += static_cast<std::uint32_t>(word.size());
    return true;
  }

  std::string_view text_;
  JsonValue& value_;
  std::uint32_t at_ = 0;
};

JsonValue::JsonValue(std::string_view text) {
  nodes_.reserve(8);
  Parser(text, *this).parse();
  text_ = text.substr(0, size_);
}

std::string JsonValue::keyOf(Part part) const {
  return nodes_[part].keyStart == nodes_[part].start ? "" : unescaped(sourceOf(part, true));
}

std::string JsonValue::textOf(Part part) const {
  const std::string_view source = sourceOf(part, false);
  if (source.front() == '"') return unescaped(source);
  return source == "null" || source == "NaN" ? "" : std::string(source);
}

std::string_view JsonValue::sourceOf(Part part, bool withKey) const {
  return std::string_view(text_).substr(startOf(part, withKey), nodes_[part].end - startOf(part, withKey));
}

std::string jsonString(std::string_view text) { return concat('"', escapedForJson(text, true), '"'); }
std::string jsonOnOneLine(std::string_view value) { return escapedForJson(value, false); }

}  // namespace gridlock
