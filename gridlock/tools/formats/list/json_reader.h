// Reads JSON: a value on each line, or values of any shape. The members of an outermost list are read one at a time.
#pragma once

#include "gridlock/tools/formats/list/cursor.h"
#include "gridlock/tools/formats/list/json_records.h"

namespace gridlock {

class JsonReader : public EntryReader {
 public:
  JsonReader(Cursor& cursor, const ListOptions& options) : cursor_(cursor), options_(options) {}

  std::optional<Entry> next() override;

 private:
  char peekPastSpaces(std::size_t offset);
  std::size_t sizeOfValue(std::size_t maxBytes);
  bool startsLongList();
  std::optional<Entry> readValue();
  std::optional<Entry> readValueOfManyLines(const JsonValue& firstLine);
  bool isOneOfSeveral(const JsonValue& value);
  Entry brokenLine(const std::string& fault);
  void readMember();
  [[noreturn]] void stop(const JsonValue& value) const;
  void hold(JsonValue value, bool isListed);
  Entry nextRecord();

  Cursor& cursor_;
  const ListOptions& options_;
  FieldChooser chooser_{options_, false};
  bool hasReadValue_ = false;
  bool hasValueOnEachLine_ = false;
  std::int64_t lineOfList_ = 0;  // while its members are being read
  bool hasReadMember_ = false;

  std::optional<JsonRecords> held_;  // the value at the cursor
  std::vector<JsonValue::Part> records_;
  std::size_t recordsGiven_ = 0;
  std::size_t bytesTaken_ = 0;  // of that value
};

}  // namespace gridlock
