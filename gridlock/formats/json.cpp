#include "gridlock/formats/json.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "common/io/decode.h"
#include "common/number.h"

namespace gridlock {
namespace {

using common::concat;

// For a text that strtod takes. JSON has no plus sign, leading zero, bare point, hexadecimal or NaN.
bool isStandardNumber(const std::string& number) {
  const char* digits = number.c_str() + (number[0] == '-' ? 1 : 0);
  const std::size_t point = number.find('.');
  const bool hasLeadingZero = digits[0] == '0' && common::isDigit(digits[1]);
  const bool hasBarePoint = point != std::string::npos && !common::isDigit(number[point + 1]);
  const bool isDecimal = number.find_first_not_of("0123456789+-.eE") == std::string::npos;
  return isDecimal && common::isDigit(digits[0]) && !hasLeadingZero && !hasBarePoint;
}

bool isNumberForPython(const std::string& word) {
  char* end = nullptr;
  std::strtod(word.c_str(), &end);
  return !word.empty() && *end == '\0';
}

// Each function that reads returns false at a fault.
class JsonParser {
 public:
  explicit JsonParser(std::string_view text) : text_(text) { value_.nodes.reserve(8); }

  JsonValue parse(bool hasKey) {
    readValue(hasKey, 1);
    value_.size = at_;
    for (JsonNode& node : value_.nodes) {
      if (node.end == 0) node.end = value_.nodes.size();
    }
    return std::move(value_);
  }

 private:
  bool fail(const std::string& expected) {
    value_.isCutShort = at_ == text_.size();
    std::string_view rest = text_.substr(at_);
    const std::string_view line = common::takeLine(rest);
    value_.fault =
        concat("expected ", expected, ", found ", line.empty() ? "the end of the line" : common::inQuotes(line));
    return false;
  }

  void skipSpaces() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\n' || text_[at_] == '\t')) ++at_;
  }

  // The next character that is not white space, or 0 at the end.
  char peek() {
    skipSpaces();
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool accept(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  bool readValue(bool hasKey, std::size_t depth) {
    const std::size_t index = value_.nodes.size();
    JsonNode& node = value_.nodes.emplace_back();
    if (hasKey && !readString(node.key)) return false;
    if (hasKey && !accept(':')) return fail("a colon");
    skipSpaces();
    if (index == 0) value_.start = at_;
    if (!readContent(node, depth)) return false;
    value_.nodes[index].end = value_.nodes.size();
    return true;
  }

  bool readContent(JsonNode& node, std::size_t depth) {
    const char first = peek();
    if (first == '"' || first == '\'') return readString(node.text);
    if (first != '[' && first != '{') return readLiteral(node);
    node.kind = first == '[' ? JsonNode::Kind::kArray : JsonNode::Kind::kObject;
    return readParts(first == '[' ? ']' : '}', depth);
  }

  bool readParts(char close, std::size_t depth) {
    if (depth > kMaxJsonDepth) return fail(concat("no more than ", kMaxJsonDepth, " levels of nesting"));
    ++at_;
    for (bool isFirst = true; !accept(close); isFirst = false) {
      if (!isFirst && !accept(',')) return fail(concat("a comma or ", close));
      if (peek() == close) {
        value_.isStandard = false;
      } else if (!readValue(close == '}', depth + 1)) {
        return false;
      }
    }
    return true;
  }

  bool readString(std::string& text) {
    const char quote = peek();
    if (quote != '"' && quote != '\'') return fail("a key in quotes");
    if (quote != '"') value_.isStandard = false;
    ++at_;
    const auto isOrdinary = [&](char c) { return c != quote && c != '\\' && static_cast<unsigned char>(c) >= ' '; };
    while (true) {
      const std::size_t start = at_;
      while (at_ < text_.size() && isOrdinary(text_[at_])) ++at_;
      text += text_.substr(start, at_ - start);
      if (at_ == text_.size() || text_[at_] == '\n') return fail("a closing quote");
      if (text_[at_] == quote) return accept(quote);
      readSpecial(text);
    }
  }

  // The number of a \u escape that starts at that place.
  std::optional<char32_t> escapeAt(std::size_t at) const {
    if (at + 6 > text_.size() || text_.substr(at, 2) != "\\u") return std::nullopt;
    unsigned code = 0;
    const char* const end = text_.data() + at + 6;
    if (std::from_chars(end - 4, end, code, 16).ptr != end) return std::nullopt;
    return code;
  }

  // An escape, or a control character.
  void readSpecial(std::string& text) {
    if (const std::optional<char32_t> code = escapeAt(at_)) {
      const char32_t next = escapeAt(at_ + 6).value_or(0);
      const bool isPair = common::isSurrogatePair(*code, next);
      const char32_t single = common::isSurrogate(*code) ? common::kUnknownCharacter : *code;
      common::appendUtf8(text, isPair ? common::fromSurrogatePair(*code, next) : single);
      at_ += isPair ? 12 : 6;
      return;
    }
    const bool isEscape = text_[at_] == '\\' && at_ + 1 < text_.size();
    if (isEscape) ++at_;
    const std::size_t known = isEscape ? std::string_view("\"\\/bfnrt").find(text_[at_]) : std::string_view::npos;
    if (known == std::string_view::npos) value_.isStandard = false;
    text += known == std::string_view::npos ? text_[at_] : "\"\\/\b\f\n\r\t"[known];
    ++at_;
  }

  bool readLiteral(JsonNode& node) {
    const std::size_t end = std::min(text_.find_first_of(",]} \t\n", at_), text_.size());
    if (end == text_.size()) {
      at_ = end;
      return fail("the rest of the record");
    }
    node.text = text_.substr(at_, end - at_);
    const std::string_view word = node.text;
    const bool isWord = word == "true" || word == "false" || word == "null";
    const bool isPythonWord = word == "True" || word == "False" || word == "None";
    const bool isNumber = common::parseNumber(word) || isNumberForPython(node.text);
    if (!isWord && !isPythonWord && !isNumber) return fail("a value");
    if (!isWord && !isStandardNumber(node.text)) value_.isStandard = false;
    if (word == "null" || word == "None") node.kind = JsonNode::Kind::kNull;
    at_ = end;
    return true;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  JsonValue value_;
};

void appendEscape(std::string& json, char32_t code) {
  json += "\\u";
  for (const int shift : {12, 8, 4, 0}) json += "0123456789abcdef"[code >> shift & 15];
}

std::string escapedForJson(std::string_view text, bool isString) {
  std::string json;
  while (!text.empty()) {
    const auto [code, bytes] = common::firstUtf8Character(text);
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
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

JsonValue parseJson(std::string_view text) { return JsonParser(text).parse(false); }
JsonValue parseJsonMember(std::string_view text) { return JsonParser(text).parse(true); }

std::string jsonString(std::string_view text) { return concat('"', escapedForJson(text, true), '"'); }
std::string jsonOnOneLine(std::string_view value) { return escapedForJson(value, false); }

}  // namespace gridlock
