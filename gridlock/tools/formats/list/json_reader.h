// Reads JSON: a record on each line, records of several lines, or one value that holds them all.
#pragma once

#include <deque>

#include "gridlock/tools/formats/list/cursor.h"
#include "gridlock/tools/formats/list/fields.h"

namespace gridlock {

class JsonReader : public EntryReader {
 public:
  JsonReader(Cursor& cursor, const ListOptions& options) : cursor_(cursor), options_(options) {}

  std::optional<Entry> next() override;

 private:
  char peekPastSpaces(std::size_t offset);
  std::optional<JsonValue> parseAhead(std::size_t maxBytes);
  JsonValue parseOrStop();
  Entry readLine();
  void lookAtFirstValue();
  void takeCollection(std::size_t size);
  std::optional<Entry> readInList();
  Entry takeValue(const JsonValue& value);
  Entry withFields(Entry entry, const JsonValue& value);

  enum class Place { kStart, kLines, kValues, kBeforeItem, kAfterItem };

  Cursor& cursor_;
  const ListOptions& options_;
  FieldChooser chooser_{options_, false};
  Place place_ = Place::kStart;
  std::deque<Entry> collected_;  // with only their lines and their inputs
};

}  // namespace gridlock
