// JSON: reads a record into its fields, and writes text.
#pragma once

#include "common/text.h"

namespace gridlock {

constexpr int kMaxJsonDepth = 64;

// A part of a record. A list of plain values is one field, with an item on each line, and null is empty.
struct Field {
  std::string name;  // such as "reply.text"; the items of a list are numbered from 1
  std::string text = {};
  bool isNested = false;  // an object, or a list that holds lists or objects: its parts are the fields that follow
  bool isInList = false;
};

struct JsonRecord {
  std::vector<Field> fields;  // the first is the value itself, and has no name
  std::size_t size = 0;       // of its text, or as far as it could be read
  std::string fault;          // empty if it is well formed
  bool isCutShort = false;    // the fault is that the text ends
  bool isStandard = true;     // false if it has what only Python takes: single quotes, None, NaN or a last comma
};

// The value at the start of the text. If it is a list, each of its items is a field of its own.
JsonRecord parseJsonRecord(std::string_view text);

// Both give one line of ASCII: a text in quotes, and the text of a standard record.
std::string jsonString(std::string_view text);
std::string jsonOnOneLine(std::string_view record);

}  // namespace gridlock
