#include "gridlock/formats/json.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "common/io/decode.h"

namespace gridlock {
namespace {

using common::concat;

class JsonParser {
 public:
  JsonParser(std::string_view text, JsonRecord& record) : text_(text), at_(record.size), record_(record) {}

  // Each of these returns false at a fault.
  bool readValue(const std::string& name, int depth, bool isInList) {
    const char first = peek();
    record_.fields.push_back({name, "", first == '{' || first == '[', isInList});
    if (record_.fields.back().isNested) return readItems(name, depth + 1, isInList);
    std::string& value = record_.fields.back().text;
    return first == '"' || first == '\'' ? readString(value) : readLiteral(value, isInList);
  }

 private:
  bool fail(const std::string& expected) {
    record_.isCutShort = at_ >= text_.size();
    at_ = std::min(at_, text_.size());
    std::string_view rest = text_.substr(at_);
    const std::string_view line = common::takeLine(rest);
    record_.fault =
        concat("expected ", expected, ", found ", line.empty() ? "the end of the line" : common::inQuotes(line));
    return false;
  }

  // The next character that is not white space, or 0 at the end.
  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }
  bool accept(char wanted) { return peek() == wanted && ++at_ > 0; }

  bool readItems(const std::string& name, int depth, bool isInList) {
    constexpr std::size_t kMaxName = 200;  // every field repeats the keys above it
    if (depth > kMaxJsonDepth) return fail(concat("no more than ", kMaxJsonDepth, " levels of nesting"));
    std::vector<Field>& fields = record_.fields;
    const std::size_t self = fields.size() - 1;
    const char close = text_[at_++] == '[' ? ']' : '}';
    bool isPlainList = close == ']' && depth > 1;
    for (std::size_t number = 1; !accept(close); ++number) {
      if (number > 1 && !accept(',')) return fail(concat("a comma or ", close));
      if (peek() == close) {
        record_.isStandard = false;
        continue;
      }
      std::string key = close == ']' ? concat(number) : "";
      if (close == '}' && (!readString(key) || (!accept(':') && !fail("a colon")))) return false;
      isPlainList = isPlainList && peek() != '[' && peek() != '{';
      if (!readValue((depth > 1 ? concat(name, '.', key) : key).substr(0, kMaxName), depth, isInList || close == ']'))
        return false;
    }
    if (!isPlainList) return true;
    for (std::size_t i = self + 1; i < fields.size(); ++i)
      fields[self].text.append(i > self + 1 ? "\n" : "") += fields[i].text;
    fields.resize(self + 1);
    fields[self].isNested = false;
    fields[self].isInList = true;
    return true;
  }

  // The number of a \u escape that starts at that place, or 0x110000 if there is none.
  char32_t escapeAt(std::size_t at) const {
    unsigned code = 0;
    const bool isWhole = at + 6 <= text_.size() && text_.substr(at, 2) == "\\u" &&
                         std::from_chars(&text_[at + 2], text_.data() + at + 6, code, 16).ptr == text_.data() + at + 6;
    return isWhole ? code : 0x110000;
  }

  bool readString(std::string& value) {
    const char quote = peek();
    if (quote != '"' && quote != '\'') return fail("a key in quotes");
    for (++at_; at_ < text_.size() && text_[at_] != '\n'; ++at_) {
      const char c = text_[at_];
      if (quote != '"' || static_cast<unsigned char>(c) < ' ') record_.isStandard = false;
      if (c == quote) return ++at_ > 0;
      if (c != '\\') {
        value += c;
      } else if (const char32_t code = escapeAt(at_); code <= 0xFFFF) {
        const bool isPair = common::isSurrogatePair(code, escapeAt(at_ + 6));
        common::appendUtf8(value, isPair               ? common::fromSurrogatePair(code, escapeAt(at_ + 6))
                                  : code >> 11 == 0x1B ? common::kUnknownCharacter
                                                       : code);
        at_ += isPair ? 11 : 5;
      } else if (++at_ < text_.size()) {
        const std::size_t known = std::string_view("\"\\/bfnrt").find(text_[at_]);
        record_.isStandard = record_.isStandard && known != std::string_view::npos;
        value += known != std::string_view::npos ? "\"\\/\b\f\n\r\t"[known] : text_[at_];
      }
    }
    return fail("a closing quote");
  }

  bool readLiteral(std::string& value, bool isInList) {
    const std::size_t end = std::min(text_.find_first_of(",]} \t\n", at_), text_.size());
    value = text_.substr(at_, end - at_);
    if (end == text_.size()) return at_ = end, fail("the rest of the record");
    char* afterNumber = nullptr;
    std::strtod(value.c_str(), &afterNumber);
    const bool isWord = value == "true" || value == "false" || value == "null";
    if (value.empty() || (*afterNumber != '\0' && !isWord && value != "True" && value != "False" && value != "None"))
      return fail("a value");
    record_.isStandard = record_.isStandard && (isWord || isStandardNumber(value));
    if (!isInList && (value == "null" || value == "None")) value.clear();
    at_ = end;
    return true;
  }

  // For a text that strtod takes. JSON has no plus sign, leading zero, bare point, hexadecimal or NaN.
  static bool isStandardNumber(const std::string& number) {
    const char* digits = number.c_str() + (number[0] == '-' ? 1 : 0);
    const std::size_t point = number.find('.');
    return number.find_first_not_of("0123456789+-.eE") == std::string::npos && common::isDigit(digits[0]) &&
           (digits[0] != '0' || !common::isDigit(digits[1])) &&
           (point == std::string::npos || common::isDigit(number[point + 1]));
  }

  std::string_view text_;
  std::size_t& at_;
  JsonRecord& record_;
};

std::string escapedForJson(std::string_view text, bool isString) {
  std::string json;
  const auto addEscape = [&](char32_t code) {
    json += "\\u";
    for (const int shift : {12, 8, 4, 0}) json += "0123456789abcdef"[code >> shift & 15];
  };
  while (!text.empty()) {
    const auto [code, bytes] = common::firstUtf8Character(text);
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
    if (code > 0xFFFF) {
      addEscape(0xD7C0 + (code >> 10));
      addEscape(0xDC00 + code % 1024);
    } else if (code > '~' || (code < ' ' && isString)) {
      addEscape(code);
    } else {
      if (isString && (code == '"' || code == '\\')) json += '\\';
      json += code < ' ' ? ' ' : static_cast<char>(code);
    }
  }
  return json;
}

}  // namespace

JsonRecord parseJsonRecord(std::string_view text) {
  JsonRecord record;
  JsonParser(text, record).readValue("", 0, false);
  return record;
}

std::string jsonString(std::string_view text) { return concat('"', escapedForJson(text, true), '"'); }
std::string jsonOnOneLine(std::string_view record) { return escapedForJson(record, false); }

}  // namespace gridlock
