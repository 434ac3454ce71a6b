// JSON: reads a value into its parts, and writes text.
#pragma once

#include "common/text.h"

namespace gridlock {

constexpr std::size_t kMaxJsonDepth = 64;

// A value. The parts of an object or an array follow it.
struct JsonNode {
  enum class Kind { kText, kNull, kArray, kObject };

  Kind kind = Kind::kText;
  std::string key = {};   // in its object
  std::string text = {};  // of a string without its escapes, and of any other plain value as it is written
  std::size_t end = 0;    // the index of the node after all of its parts

  bool isContainer() const { return kind == Kind::kArray || kind == Kind::kObject; }
};

struct JsonValue {
  std::vector<JsonNode> nodes;  // the first is the value itself; at a fault, they are those read so far
  std::size_t size = 0;         // of its text, or as far as it could be read
  std::size_t start = 0;        // of the value's own text, after any key
  std::string fault;            // empty if it is well formed
  bool isCutShort = false;      // the fault is that the text ends
  bool isStandard = true;       // false if it has what only Python takes: single quotes, None, NaN or a last comma
};

// The value at the start of the text. A member is a key, a colon and a value.
JsonValue parseJson(std::string_view text);
JsonValue parseJsonMember(std::string_view text);

// Both give one line of ASCII: a text in quotes, and the text of a standard value.
std::string jsonString(std::string_view text);
std::string jsonOnOneLine(std::string_view value);

}  // namespace gridlock
