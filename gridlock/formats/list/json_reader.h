// Reads JSON, whatever its line breaks. A value with one board in it is a record. A value with several is a collection:
// it is opened, and its members are read in turn, so it may have any size. docs/records.md has the rules.
#pragma once

#include "gridlock/formats/list/cursor.h"
#include "gridlock/formats/list/json_fields.h"

namespace gridlock {

class JsonReader {
 public:
  JsonReader(Cursor& cursor, FieldChooser& chooser, const ListOptions& options)
      : cursor_(cursor), chooser_(chooser), options_(options) {}

  // Takes nothing, and returns nothing, unless a value starts on the line at the cursor.
  std::optional<Reading> readValue();

  bool isInCollection() const { return !open_.empty(); }
  // Takes a member, or what stands between two. At a fault the collection ends, and what is left is read line by line.
  Reading readMember();
  // For when the input ends inside it.
  Entry abandonCollection();

 private:
  struct Collection {
    bool isObject;
    std::int64_t line;
    bool isInsideObject;   // it is one, or a part of one
    bool hasLooseAnswers;  // a member with no board is named as an answer
  };

  JsonValue parseAt(std::size_t offset);
  bool shouldWaitForRest(const JsonValue& value) const;
  bool isCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset);
  bool isDoubtfulCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset);
  bool isWholeInput(std::size_t end);
  Reading openCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset);
  Reading takeRecord(const JsonValue& value, JsonFields parts, std::size_t offset);
  Reading readBareText(const Field& text, Entry entry) const;
  std::optional<Reading> readBrokenValue(const JsonValue& value, std::size_t offset);

  Cursor& cursor_;
  FieldChooser& chooser_;
  const ListOptions& options_;
  std::vector<Collection> open_;
  bool hasReadValue_ = false;
};

}  // namespace gridlock
