// The records in a value of JSON, and their fields. docs/records.md has the rules.
#pragma once

#include "gridlock/tools/formats/json.h"
#include "gridlock/tools/formats/list/fields.h"

namespace gridlock {

// A value with several boards is a collection, whose members are records or collections in turn.
class JsonRecords {
 public:
  using Part = JsonValue::Part;

  JsonRecords(JsonValue value, const ListOptions& options) : value_(std::move(value)), options_(options) {}

  const JsonValue& value() const { return value_; }

  // `isListed` says that the value is one of several. Then {"start": X, "goal": Y} is one record, and not two.
  std::vector<Part> find(bool isListed);

  // After `find`: the first member that holds a text, and is in no record.
  const std::optional<std::string>& keyOfOtherText() const { return keyOfOtherText_; }
  Fields fieldsOf(Part record) const;
  // As in {X: "B+3 A+4"}. The key is then the field "(key)".
  bool keyIsBoard(Part part) const { return isWholeBoard(value_.keyOf(part)); }

 private:
  struct Boards {
    std::uint32_t count = 0;  // a field with the board's name counts, whatever it holds
    bool areInLists = true;
  };

  std::string joinedText(Part part) const;
  bool isBoard(Part part) const;
  bool isListOfRecords(Part list) const;
  std::optional<Part> partNamed(Part part, std::string_view name) const;
  bool hasFieldBelow(Part part, const std::string& name) const;
  bool hasOwnText(Part part, bool withBoard) const;
  bool haveSameKeys(Part first, Part second) const;
  Boards countBoards(Part part);
  bool isCollection(Part part, bool isListed) const;
  bool isObjectOfRecords(Part part, bool isListed) const;
  bool isRecordWithoutBoard(Part member, Part other, Part object) const;
  bool holdsText(Part part) const;
  void addRecords(Part part, bool isListed, std::vector<Part>& records);
  void addFields(Part part, const std::string& prefix, Field::Kind kind, Fields& fields) const;
  void addField(Part part, std::string name, Field::Kind kind, Fields& fields) const;

  JsonValue value_;
  const ListOptions& options_;
  std::vector<Boards> boards_;  // in each part
  std::optional<std::string> keyOfOtherText_;
};

}  // namespace gridlock
