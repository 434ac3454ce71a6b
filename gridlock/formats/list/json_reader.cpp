#include "gridlock/formats/list/json_reader.h"

#include <algorithm>

#include "gridlock/formats/moves.h"

namespace gridlock {
namespace {

using common::concat;
using Kind = JsonNode::Kind;

bool isTooLong(const JsonValue& value) { return value.size > kMaxRecordBytes; }

// The first character after that place that is no space or tab, or a line end.
char nextOnLine(std::string_view text, std::size_t at) {
  at = text.find_first_not_of(" \t", at);
  return at == std::string_view::npos ? '\n' : text[at];
}

bool opensMore(std::string_view line) {
  const char last = line[line.find_last_not_of(" \t")];
  return last == '[' || last == '{' || last == ',';
}

// A list that starts with an object, or that has only lists, is no record, however few boards it has.
bool isListOfRecords(const std::vector<JsonNode>& nodes) {
  if (nodes[0].kind != Kind::kArray) return false;
  for (std::size_t item = 1; item < nodes.size(); item = nodes[item].end) {
    if (!nodes[item].isContainer()) return nodes[1].kind == Kind::kObject;
  }
  return true;
}

// As in [BOARD, "Solve BOARD", "B+3 A+4"].
bool onlyQuotesItsBoard(const JsonFields& parts) {
  const auto isBoard = [](const Field& field) { return field.holds == Field::Holds::kBoard; };
  const auto board = std::find_if(parts.fields.begin(), parts.fields.end(), isBoard);
  if (parts.boards.alone != 1 || board == parts.fields.end()) return false;
  return std::all_of(parts.fields.begin(), parts.fields.end(), [&](const Field& field) {
    if (field.holds != Field::Holds::kBoardAmongWords) return true;
    const std::string_view before = field.beforeBoard();
    return field.isOwn() && field.cells == board->cells && std::any_of(before.begin(), before.end(), common::isLetter);
  });
}

bool hasFieldBelow(const Fields& fields, const std::string& name) {
  const std::string ending = '.' + name;
  return std::any_of(fields.begin(), fields.end(), [&](const Field& field) {
    return field.name.size() > ending.size() && field.name.substr(field.name.size() - ending.size()) == ending;
  });
}

}  // namespace

std::optional<Reading> JsonReader::readValue() {
  const std::string_view line = cursor_.peekLine();
  const char first = nextOnLine(line, 0);
  if (first != '[' && first != '{') return std::nullopt;
  const std::size_t offset = line.find(first);
  const JsonValue value = parseAt(offset);
  if (!value.fault.empty()) return readBrokenValue(value, offset);
  JsonFields parts = fieldsOf(value.nodes);
  if (isCollection(value, parts, offset)) return openCollection(value, parts, offset);

  // "[1] BOARD" is a plain line. So is each line of a list that has the rows of several boards.
  std::size_t end = offset + value.size;
  while (cursor_.rest().find('\n', end) == std::string_view::npos && cursor_.rest().size() < end + kMaxRecordBytes &&
         cursor_.readMore()) {
  }
  end = std::min(cursor_.rest().find_first_not_of(" \t,;]", end), cursor_.rest().size());
  const char next = nextOnLine(cursor_.rest(), end);
  const bool spansLines = cursor_.peekLine().size() < offset + value.size;
  if (next != '\n' && next != '{' && !spansLines) return std::nullopt;
  if (first == '[' && spansLines && parts.boards.total() == 0) return std::nullopt;
  Reading reading = takeRecord(value, std::move(parts), offset);
  cursor_.take(end - offset - value.size);
  cursor_.takeLineEnd();
  return reading;
}

Reading JsonReader::readMember() {
  const std::string_view rest = cursor_.rest();
  const std::size_t gap = std::min(rest.find_first_not_of(" \t\n,"), rest.size());
  if (gap > 0) {
    cursor_.take(gap);
    return {Reading::Kind::kPunctuation};
  }
  if (rest[0] == (open_.back().isObject ? '}' : ']')) {
    cursor_.take(1);
    open_.pop_back();
    return {Reading::Kind::kPunctuation};
  }
  const JsonValue value = parseAt(0);
  JsonFields parts = fieldsOf(value.nodes);
  if (value.fault.empty()) {
    return isCollection(value, parts, 0) ? openCollection(value, parts, 0) : takeRecord(value, std::move(parts), 0);
  }
  const bool hasOnlyBegun = value.isCutShort && value.nodes[0].isContainer() && open_.size() < kMaxJsonDepth;
  if (hasOnlyBegun && (isTooLong(value) || parts.boards.total() > 1)) return openCollection(value, parts, 0);
  if (value.isCutShort && !isTooLong(value)) {
    Entry entry = abandonCollection();
    entry.input = cursor_.takeEntry(value.size).input;
    return {Reading::Kind::kEntry, std::move(entry)};
  }
  open_.clear();
  return {Reading::Kind::kPunctuation};
}

Entry JsonReader::abandonCollection() {
  const Collection outer = open_.front();
  open_.clear();
  return {
      cursor_.line(), "",
      concat("the input ends inside the ", outer.isObject ? "object" : "array", " that began on line ", outer.line)};
}

// Reads until the value is whole, or broken, or too long to be a record.
JsonValue JsonReader::parseAt(std::size_t offset) {
  const bool isMember = !open_.empty() && open_.back().isObject;
  while (true) {
    const std::string_view text = cursor_.rest().substr(offset, kMaxRecordBytes + 1);
    JsonValue value = isMember ? parseJsonMember(text) : parseJson(text);
    if (value.fault.empty() && isTooLong(value)) {
      value.fault = kTooLong;
      value.isCutShort = true;
    }
    if (!value.isCutShort || isTooLong(value) || !shouldWaitForRest(value) || !cursor_.readMore()) return value;
  }
}

// A writer may send one line, or the first items of an array, and then wait for our reply.
bool JsonReader::shouldWaitForRest(const JsonValue& value) const {
  if (!open_.empty()) return true;
  const std::string_view rest = cursor_.rest();
  const std::size_t lineEnd = rest.find('\n');
  const bool isOneBrokenLine = lineEnd + 1 == rest.size() && !opensMore(rest.substr(0, lineEnd));
  if (value.nodes[0].kind != Kind::kArray) return !isOneBrokenLine || !cursor_.staysSilent(kLongPause);
  if (value.nodes.size() > 1 && value.nodes[1].kind == Kind::kObject) return false;
  if (!cursor_.staysSilent(kLongPause)) return true;
  return !isOneBrokenLine && fieldsOf(value.nodes).boards.total() == 0;
}

bool JsonReader::isCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset) {
  const JsonNode& node = value.nodes[0];
  const BoardCount& boards = parts.boards;
  if (!node.isContainer() || parts.isOneBoard || parts.keyIsBoard) return false;
  const bool isArray = node.kind == Kind::kArray;
  if (isListOfRecords(value.nodes) && (boards.total() > 0 || open_.empty())) return true;
  if (!options_.boardField.empty()) {
    return findField(parts.fields, options_.boardField) == nullptr && hasFieldBelow(parts.fields, options_.boardField);
  }
  if (isArray) return boards.hasListOfSeveral && !onlyQuotesItsBoard(parts);
  if (boards.total() < 2) return false;
  const auto isNamedBoard = [](const Field& field) {
    return field.isOwn() && isNameOfBoard(field.name) && field.holds == Field::Holds::kBoard;
  };
  if (std::any_of(parts.fields.begin(), parts.fields.end(), isNamedBoard)) return false;
  return boards.hasListOfSeveral || boards.hasSeveralKeys || isDoubtfulCollection(value, parts, offset);
}

// For an object that has several boards, but no list of them. In a list of records it is one too, if its own fields are
// the boards or if they are all the same.
bool JsonReader::isDoubtfulCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset) {
  const Field::Holds counted = parts.boards.alone > 0 ? Field::Holds::kBoard : Field::Holds::kBoardAmongWords;
  std::vector<const Field*> boards;
  for (const Field& field : parts.fields) {
    if (field.holds == counted) boards.push_back(&field);
  }
  const auto own = std::count_if(boards.begin(), boards.end(), [](const Field* field) { return field->isOwn(); });
  const bool areEqual =
      std::all_of(boards.begin(), boards.end(), [&](const Field* field) { return field->cells == boards[0]->cells; });
  if (!areEqual && own < 2) return true;
  const bool hasPlaceForAnswer = !options_.answerField.empty() || parts.fields.size() > boards.size();
  if (areEqual && own > 0 && options_.hasAnswers && hasPlaceForAnswer) return false;
  if (!open_.empty()) return open_.back().isObject;
  const bool spansLines = cursor_.peekLine().size() < offset + value.size;
  return (spansLines && !areEqual) || (!hasReadValue_ && isWholeInput(offset + value.size));
}

bool JsonReader::isWholeInput(std::size_t end) {
  while (cursor_.rest().find_first_not_of(" \t\n;", end) == std::string_view::npos) {
    if (cursor_.rest().size() > end + kMaxRecordBytes || cursor_.staysSilent(kLongPause)) return false;
    if (!cursor_.readMore()) return true;
  }
  return false;
}

Reading JsonReader::openCollection(const JsonValue& value, const JsonFields& parts, std::size_t offset) {
  const bool isObject = value.nodes[0].kind == Kind::kObject;
  const auto isLooseAnswer = [](const Field& field) {
    return field.isOwn() && isNameOfAnswer(field.name) && field.cells.empty();
  };
  Collection collection{isObject, cursor_.line(), isObject,
                        std::any_of(parts.fields.begin(), parts.fields.end(), isLooseAnswer)};
  if (!open_.empty()) {
    collection.isInsideObject = collection.isInsideObject || open_.back().isInsideObject;
    collection.hasLooseAnswers = collection.hasLooseAnswers || open_.back().hasLooseAnswers;
  }
  open_.push_back(collection);
  hasReadValue_ = true;
  cursor_.take(offset + value.start + 1);
  return {Reading::Kind::kPunctuation};
}

Reading JsonReader::takeRecord(const JsonValue& value, JsonFields parts, std::size_t offset) {
  const bool isMember = !open_.empty() && open_.back().isObject;
  const std::size_t start = parts.keyIsBoard ? 0 : value.start;
  cursor_.take(offset + start);
  Entry entry = cursor_.takeEntry(value.size - start);
  entry.isJson = value.isStandard;
  if (parts.keyIsBoard) entry.input = concat('{', entry.input, '}');
  hasReadValue_ = true;
  const bool hasNamedField = findField(parts.fields, options_.boardField) != nullptr;
  if (isMember && parts.boards.total() == 0 && !hasNamedField) return {Reading::Kind::kHeader, std::move(entry)};
  const bool isBare = !value.nodes[0].isContainer() || (parts.isOneBoard && !options_.namesFields());
  if (isBare && !parts.keyIsBoard) return readBareText(parts.fields.front(), std::move(entry));
  if (!chooser_.choose(parts.fields, RecordFormat::kJson, entry)) return {Reading::Kind::kTitle, std::move(entry)};
  // The members of an object need not be alike, so the field of the earlier answers may here be something else.
  std::string_view answer = entry.answer;
  const bool mustStartWithMove = !open_.empty() && open_.back().isInsideObject && options_.answerField.empty();
  if (mustStartWithMove && takeMove(answer).direction == 0) entry.answer.clear();
  return {Reading::Kind::kEntry, std::move(entry)};
}

// A text that is not a field of a record is read as a plain line is.
Reading JsonReader::readBareText(const Field& text, Entry entry) const {
  if (text.cells.empty()) return {Reading::Kind::kTitle, std::move(entry)};
  fillFromLine(entry, {text.cells, text.beforeBoard(), text.afterBoard(), text.score, text.hasRival}, options_);
  if (options_.hasAnswers && !open_.empty() && open_.back().hasLooseAnswers && !hasToken(entry.answer)) {
    entry.fault =
        "this board has no answer with it; write a record for each board, as pandas does with orient=\"records\"";
  }
  return {Reading::Kind::kEntry, std::move(entry)};
}

std::optional<Reading> JsonReader::readBrokenValue(const JsonValue& value, std::size_t offset) {
  const std::string_view line = cursor_.peekLine();
  const bool isArray = value.nodes[0].kind == Kind::kArray;
  const std::string_view startsOfJson = isArray ? "\n\"'{[" : "\n\"'";
  const bool looksLikeJson = startsOfJson.find(nextOnLine(line, offset + 1)) != std::string_view::npos;
  const bool goesOnPastLine = value.isCutShort || offset + value.size > line.size();
  if (value.isCutShort && isTooLong(value)) return openCollection(value, fieldsOf(value.nodes), offset);
  if (isArray && looksLikeJson && (goesOnPastLine || nextOnLine(line, offset + 1) == '{')) {
    return openCollection(value, fieldsOf(value.nodes), offset);
  }
  // What is not quite JSON may still have a board among its words, but then it has no fields to take an answer from.
  const bool needsFields = options_.hasAnswers || options_.namesFields();
  if (!looksLikeJson || line.size() > kMaxRecordBytes) return std::nullopt;
  if (!needsFields && (opensMore(line) || findBoard(line).hasBoardLength())) return std::nullopt;
  Entry entry = cursor_.takeEntry(line.size());
  cursor_.takeLineEnd();
  entry.fault = "this is not valid JSON: " + value.fault;
  return Reading{Reading::Kind::kEntry, std::move(entry)};
}

}  // namespace gridlock
