#include "gridlock/tools/formats/list/json_records.h"

#include "common/io/word_reader.h"
#include "common/tools/csv.h"

namespace gridlock {
namespace {

std::string withoutDigits(std::string text) {
  text.erase(std::remove_if(text.begin(), text.end(), common::isDigit), text.end());
  return text;
}

}  // namespace

// A plain value, or all those in a list, each on a line. The single cells of an inner list stay together, as a row.
std::string JsonRecords::joinedText(Part part) const {
  if (value_.isPlain(part)) return common::withPlainCharacters(value_.textOf(part));
  std::string text;
  for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
    const std::string lines = joinedText(item);
    const std::string cells = value_.isList(item) ? common::replaced(lines, "\n", "") : "";
    const bool isRow = value_.isList(item) && cells.size() == value_.endOf(item) - item - 1;
    text += (isRow ? cells : lines) + '\n';
  }
  return text;
}

// A text, or a list of rows or of cells.
bool JsonRecords::isBoard(Part part) const {
  constexpr Part kMaxParts = 2 * kMaxSide * kMaxSide;
  if (value_.isObject(part) || value_.endOf(part) - part > kMaxParts) return false;
  for (Part item = part + 1; item < value_.endOf(part); ++item) {
    if (value_.isObject(item) || isWholeBoard(joinedText(item))) return false;
  }
  return isWholeBoard(joinedText(part));
}

// True for [{"board": X}] and for [[1, X], [2, Y]]. False for [1, X], which is one record.
bool JsonRecords::isListOfRecords(Part list) const {
  for (Part item = list + 1; item < value_.endOf(list); item = value_.endOf(item)) {
    if (!value_.isList(item) || isBoard(item)) return value_.isObject(list + 1);
  }
  return true;
}

// By a name such as "replies.1.text".
std::optional<JsonRecords::Part> JsonRecords::partNamed(Part part, std::string_view name) const {
  if (name.empty()) return std::nullopt;
  std::size_t number = 0;
  for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
    ++number;
    const std::string key = value_.isList(part) ? common::concat(number) : value_.keyOf(item);
    if (common::isSameName(key, name)) return item;
    const bool leadsToIt =
        name.size() > key.size() && name[key.size()] == '.' && common::isSameName(key, name.substr(0, key.size()));
    if (leadsToIt) return partNamed(item, name.substr(key.size() + 1));
  }
  return std::nullopt;
}

bool JsonRecords::hasFieldBelow(Part part, const std::string& name) const {
  for (Part item = part + 1; item < value_.endOf(part); ++item) {
    if (partNamed(item, name)) return true;
  }
  return false;
}

// Whether a member is a string other than a board. With `withBoard`, it must have a board among its words.
bool JsonRecords::hasOwnText(Part part, bool withBoard) const {
  for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
    if (value_.sourceOf(item, false).front() != '"' || boards_[item].count > 0) continue;
    if (!withBoard || !findBoards(joinedText(item)).empty()) return true;
  }
  return false;
}

bool JsonRecords::haveSameKeys(Part first, Part second) const {
  const auto hasKeys = [&](Part part) { return value_.isObject(part) && value_.endOf(part) > part + 1; };
  return hasKeys(first) && hasKeys(second) && value_.keyOf(first + 1) == value_.keyOf(second + 1);
}

JsonRecords::Boards JsonRecords::countBoards(Part part) {
  const bool isNamed = !options_.boardField.empty();
  Boards boards;
  if (isNamed ? partNamed(part, options_.boardField).has_value() : keyIsBoard(part) || isBoard(part)) {
    boards = {1, false};
  } else {
    for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
      const Boards inItem = countBoards(item);
      boards.count += inItem.count;
      boards.areInLists = boards.areInLists && (inItem.areInLists || value_.isList(part));
    }
    if (boards.count == 0 && !isNamed && common::isSameName(value_.keyOf(part), "board")) boards = {1, false};
  }
  boards_[part] = boards;
  return boards;
}

bool JsonRecords::isCollection(Part part, bool isListed) const {
  const Boards boards = boards_[part];
  if (value_.isPlain(part) || keyIsBoard(part) || isBoard(part)) return false;
  if (value_.isList(part) && isListOfRecords(part)) return true;
  if (partNamed(part, options_.boardField) || boards.count == 0) return false;
  if (value_.isList(part)) return boards.count > 1 || !options_.boardField.empty();
  return keyIsBoard(part + 1) || isObjectOfRecords(part, isListed);
}

// For an object that has a board, but not in the field that --board names.
bool JsonRecords::isObjectOfRecords(Part part, bool isListed) const {
  const Boards boards = boards_[part];
  if (!options_.answerField.empty())
    return !partNamed(part, options_.answerField) && hasFieldBelow(part, options_.answerField);
  // A text beside a board may be the answer to it, and one with a board in it may be the task.
  if (options_.hasAnswers && !boards.areInLists && hasOwnText(part, false)) return false;
  if (!options_.boardField.empty()) return true;
  const std::optional<Part> own = partNamed(part, "board");
  if ((own && boards_[*own].count == 1) || hasOwnText(part, true)) return false;
  return boards.count > 1 && (boards.areInLists || !isListed);
}

// For a member that has no board, beside `other`, which has. Next to records, {"error": "timeout"} may be one that
// failed, or a remark on them all. Where answers are checked it counts, so that no failure is passed over.
bool JsonRecords::isRecordWithoutBoard(Part member, Part other, Part object) const {
  if (value_.isObject(member) && partNamed(member, options_.answerField)) return true;
  if (boards_[other].areInLists) return false;
  if (withoutDigits(value_.keyOf(member)) == withoutDigits(value_.keyOf(other))) return true;
  if (boards_[other].count == 1 && haveSameKeys(member, other)) return true;
  const bool hasSeveralRecords = value_.isObject(other) && boards_[object].count > boards_[other].count;
  return options_.hasAnswers && hasSeveralRecords && value_.isObject(member);
}

// A string, or the null that stands for an empty one, at any depth.
bool JsonRecords::holdsText(Part part) const {
  for (Part item = part; item < value_.endOf(part); ++item) {
    if (value_.sourceOf(item, false).find_first_of("\"n") == 0) return true;
  }
  return false;
}

// Every item of a list is a record. A member of an object is one only if it has a board, or is like one that has.
void JsonRecords::addRecords(Part part, bool isListed, std::vector<Part>& records) {
  if (!isCollection(part, isListed)) return records.push_back(part);
  Part withBoard = part + 1;
  while (withBoard < value_.endOf(part) && boards_[withBoard].count == 0) withBoard = value_.endOf(withBoard);
  for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
    if (value_.isList(part) || boards_[item].count > 0 || isRecordWithoutBoard(item, withBoard, part)) {
      addRecords(item, value_.isList(part), records);
    } else if (!keyOfOtherText_ && holdsText(item)) {
      keyOfOtherText_ = value_.keyOf(item);
    }
  }
}

std::vector<JsonRecords::Part> JsonRecords::find(bool isListed) {
  // The usual record needs no count of its boards.
  const std::optional<Part> board = partNamed(0, options_.boardField.empty() ? "board" : options_.boardField);
  if (board && value_.isPlain(*board) && value_.isObject(0)) return {0};
  boards_.resize(value_.endOf(0));
  countBoards(0);
  std::vector<Part> records;
  addRecords(0, isListed, records);
  return records;
}

void JsonRecords::addField(Part part, std::string name, Field::Kind kind, Fields& fields) const {
  constexpr std::size_t kMaxName = 200;  // every field repeats the keys above it
  name.resize(std::min(name.size(), kMaxName));
  bool isText = !value_.isObject(part);
  for (Part item = part + 1; item < value_.endOf(part) && isText; ++item) isText = value_.isPlain(item);
  isText = isText || isBoard(part);
  fields.push_back({name, isText ? joinedText(part) : "", isText ? kind : Field::Kind::kNested});
  const bool needsParts = !isText || (value_.isList(part) && options_.namesFields());
  if (needsParts) addFields(part, name + '.', isText ? Field::Kind::kListItem : kind, fields);
}

void JsonRecords::addFields(Part part, const std::string& prefix, Field::Kind kind, Fields& fields) const {
  std::size_t number = 0;
  for (Part item = part + 1; item < value_.endOf(part); item = value_.endOf(item)) {
    ++number;
    addField(item, prefix + (value_.isList(part) ? common::concat(number) : value_.keyOf(item)), kind, fields);
  }
}

Fields JsonRecords::fieldsOf(Part record) const {
  Fields fields;
  fields.reserve(4);
  const bool hasKeyField = keyIsBoard(record);
  if (hasKeyField) fields.push_back({"(key)", value_.keyOf(record)});
  if (value_.isObject(record) || (value_.isList(record) && !hasKeyField && !isBoard(record))) {
    addFields(record, "", Field::Kind::kOrdinary, fields);
  } else {
    addField(record, kWholeRecord, Field::Kind::kOrdinary, fields);
  }
  return fields;
}

}  // namespace gridlock
