// JSON, by RFC 8259 and with Python's NaN and Infinity. A value is checked where it stands, and only the parts that are
// asked for are decoded.
#pragma once

#include "common/text.h"

namespace gridlock {

// Both as they are written. An item of a list has no key.
struct JsonMember {
  std::string_view key;
  std::string_view value;
};

struct JsonValue {
  std::size_t size = 0;  // of its text, or as far as it could be read
  std::string fault;     // empty if it is well formed
  bool hasNaN = false;
  std::vector<JsonMember> members;  // of an object or a list, without theirs
};

// Reads the value at the start of the text.
JsonValue parseJson(std::string_view text);

// For a well-formed value: a string without its escapes, nothing for null and NaN, and any other as it is written.
std::string textOfJson(std::string_view value);

// All give one line of ASCII, which no reader can take for two: a text in quotes, or the text of a value.
std::string jsonString(std::string_view text);
void appendJsonString(std::string& json, std::string_view text);
void appendJsonValue(std::string& json, std::string_view value);

}  // namespace gridlock
