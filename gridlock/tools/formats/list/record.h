// A row of CSV or a value of JSON, as its fields. They point into its text, and none is decoded until it is asked for.
#pragma once

#include "gridlock/tools/formats/json.h"
#include "gridlock/tools/formats/line.h"

namespace gridlock {

struct Field {
  std::string name;         // its key or its column's heading; with no header, or in a list, its number from 1
  std::string_view source;  // the text of a cell, or JSON as it is written
  bool isJson = true;

  bool isList() const { return isJson && source.front() == '['; }
  bool isObject() const { return isJson && source.front() == '{'; }
  bool hasParts() const { return isList() || isObject(); }
  // For a field that has no parts.
  std::string text() const;
};

struct Record {
  std::vector<Field> fields;
  bool isOrdered = false;  // a row or a list, whose fields may be named by their numbers too

  // By a path such as "messages.-1.content". Nothing if there is none. An Error has the cause alone.
  std::optional<Field> find(std::string_view path) const;
};

Record recordOf(const JsonValue& value);
// It has no fields unless the field has parts.
Record partsOf(const Field& field);

struct FieldBoard {
  std::string cells;
  std::size_t width = 0;  // as in FoundBoard
  std::vector<int> markedRows = {};
};

// Nothing unless the field is a board and nothing else: a text, or a list of rows or of cells. It may be damaged.
std::optional<FieldBoard> boardIn(const Field& field);

}  // namespace gridlock
