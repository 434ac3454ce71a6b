#include "gridlock/tools/formats/list/json_reader.h"

#include "common/io/source.h"

namespace gridlock {
namespace {

// Follows the brackets and quotes of a value, to tell where it must have ended.
class JsonNesting {
 public:
  bool endsBefore(char c) const {
    if (isInString_) return c == '\n';
    return depth_ == 0 && (c == '\n' || c == ',' || c == ']');
  }

  // Returns whether the value ends with that character.
  bool add(char c) {
    if (c == '"' && !isEscaped_) isInString_ = !isInString_;
    isEscaped_ = c == '\\' && !isEscaped_;
    if (isInString_) return false;
    const bool closes = c == ']' || c == '}';
    if (c == '[' || c == '{') ++depth_;
    if (closes) --depth_;
    return depth_ <= 0 && (closes || c == '"');
  }

 private:
  int depth_ = 0;
  bool isInString_ = false;
  bool isEscaped_ = false;
};

}  // namespace

std::optional<Entry> JsonReader::next() {
  while (recordsGiven_ == records_.size()) {
    if (held_) cursor_.take(held_->value().size() - bytesTaken_);
    held_.reset();
    const bool isOver = peekPastSpaces(0) == '\0' && cursor_.rest().empty();
    if (lineOfList_ != 0) {
      readMember();
    } else if (isOver) {
      return std::nullopt;
    } else if (std::optional<Entry> broken = readValue()) {
      return broken;
    }
  }
  return nextRecord();
}

// The first character from that place on that is no white space, or 0 at the end. From place 0, it takes the spaces.
char JsonReader::peekPastSpaces(std::size_t offset) {
  do {
    if (offset == 0) cursor_.take(cursor_.rest().find_first_not_of(" \t\n"));
    const std::size_t at = cursor_.rest().find_first_not_of(" \t\n", offset);
    if (at != std::string_view::npos) return cursor_.rest()[at];
  } while (cursor_.rest().size() <= offset + kMaxLineBytes && cursor_.readMore());
  return '\0';
}

// Reads until the value at the cursor must have ended, or is longer than `maxBytes`.
std::size_t JsonReader::sizeOfValue(std::size_t maxBytes) {
  JsonNesting nesting;
  std::size_t size = 0;
  while (size <= maxBytes && (size < cursor_.rest().size() || cursor_.readMore())) {
    const char c = cursor_.rest()[size];
    if (nesting.endsBefore(c)) break;
    ++size;
    if (nesting.add(c)) break;
  }
  return size;
}

// An outermost list of objects, or one over 1 MiB, is read member by member.
bool JsonReader::startsLongList() {
  if (cursor_.rest().front() != '[') return false;
  return peekPastSpaces(1) == '{' || (!hasValueOnEachLine_ && sizeOfValue(kMaxLineBytes) > kMaxLineBytes);
}

// Returns the error of a broken line. Any other value is held, or its list is opened.
std::optional<Entry> JsonReader::readValue() {
  if (cursor_.rest().front() == '#') {
    cursor_.takeLongLine("");  // a comment
    return std::nullopt;
  }
  if (startsLongList()) {
    lineOfList_ = cursor_.line();
    hasReadMember_ = false;
    cursor_.take(1);
    return std::nullopt;
  }
  const std::string_view line = cursor_.peekLine(common::kMaxBytes);
  if (line.size() > common::kMaxBytes) return cursor_.takeLongLine("64 MiB");
  JsonValue value(line);
  if (!value.fault().empty() && hasValueOnEachLine_) return brokenLine(value.fault());
  if (!value.fault().empty()) return readValueOfManyLines(value);
  if (line.find_first_not_of(" \t", value.size()) != std::string_view::npos)
    return brokenLine("expected the end of the line, found " + common::inQuotes(line.substr(value.size())));
  const bool isListed = isOneOfSeveral(value);
  if (!hasReadValue_) hasValueOnEachLine_ = true;
  hold(std::move(value), isListed);
  return std::nullopt;
}

// `firstLine` is what could be read of that line alone.
std::optional<Entry> JsonReader::readValueOfManyLines(const JsonValue& firstLine) {
  const std::size_t lineSize = cursor_.peekLine(common::kMaxBytes).size();
  const std::size_t size = firstLine.isCutShort() ? sizeOfValue(common::kMaxBytes) : lineSize;
  JsonValue value(cursor_.rest().substr(0, size));
  if (!value.fault().empty()) {
    // There may be a value on each line after all, of which the first is broken.
    const bool endsOnItsLine = size <= lineSize || cursor_.rest().substr(lineSize + 1, 1) == "{";
    if (endsOnItsLine && !hasReadValue_ && lineSize > 1) return brokenLine(firstLine.fault());
    stop(value);
  }
  const bool isListed = isOneOfSeveral(value);
  hold(std::move(value), isListed);
  return std::nullopt;
}

// {"a": X, "b": Y} alone is two records, and as one line of many it is one. Only such a value waits for what follows.
bool JsonReader::isOneOfSeveral(const JsonValue& value) {
  if (hasReadValue_) return true;
  JsonRecords records(value, options_);
  return records.find(true) == records.find(false) || peekPastSpaces(value.size()) != '\0';
}

Entry JsonReader::brokenLine(const std::string& fault) {
  hasValueOnEachLine_ = true;
  hasReadValue_ = true;
  Entry entry = cursor_.takeRecord(cursor_.peekLine(common::kMaxBytes).size());
  entry.fault = "this is not valid JSON: " + fault;
  return entry;
}

// The cursor is at the next member, at the comma before it, or at the end of the list.
void JsonReader::readMember() {
  const std::string_view rest = cursor_.rest();
  if (rest.empty())
    throw ListError(cursor_.line(), concat("the input ends inside the list that began on line ", lineOfList_), false);
  if (hasReadMember_) {
    if (rest.front() != ',' && rest.front() != ']')
      throw ListError(cursor_.line(), "this is not valid JSON: expected a comma or ] after the record", false);
    if (rest.front() == ']') lineOfList_ = 0;
    cursor_.take(1);
    hasReadMember_ = false;
    return;
  }
  const std::size_t size = sizeOfValue(common::kMaxBytes);
  JsonValue value(cursor_.rest().substr(0, std::max<std::size_t>(size, 1)));
  if (!value.fault().empty()) stop(value);
  hold(std::move(value), true);
  hasReadMember_ = true;
}

// Inside a value of many lines, nothing tells where the next record begins.
void JsonReader::stop(const JsonValue& value) const {
  if (value.size() > common::kMaxBytes) {
    throw ListError(
        cursor_.line(),
        "the value is larger than the limit of 64 MiB; a list of records, or a record on each line, has no limit",
        false);
  }
  const std::string_view read = cursor_.rest().substr(0, value.size());
  throw ListError(cursor_.line() + std::count(read.begin(), read.end(), '\n'),
                  "this is not valid JSON: " + value.fault(), false);
}

void JsonReader::hold(JsonValue value, bool isListed) {
  held_.emplace(std::move(value), options_);
  records_ = held_->find(isListed);
  recordsGiven_ = 0;
  bytesTaken_ = 0;
  hasReadValue_ = true;
}

Entry JsonReader::nextRecord() {
  const JsonValue::Part record = records_[recordsGiven_];
  ++recordsGiven_;
  const JsonValue& value = held_->value();
  const bool withKey = held_->keyIsBoard(record);
  cursor_.take(value.startOf(record, withKey) - bytesTaken_);
  bytesTaken_ = value.startOf(record, withKey);
  Entry entry{cursor_.line(), std::string(value.sourceOf(record, withKey))};
  if (withKey) entry.input = concat('{', entry.input, '}');
  entry.isJson = !value.hasNaN() || !JsonValue(entry.input).hasNaN();
  const Fields fields = held_->fieldsOf(record);
  chooser_.choose(fields, entry);
  // In {"examples": [...], "reply": "..."}, the examples' own moves must not be scored.
  const std::optional<std::string>& otherText = held_->keyOfOtherText();
  if (otherText && options_.hasAnswers && options_.answerField.empty())
    chooser_.ask("the answer may be beside each board, or in " + common::inQuotes(*otherText), fields, "--answer");
  return entry;
}

}  // namespace gridlock
