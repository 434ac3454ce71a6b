#include "gridlock/formats/list/json_reader.h"

#include "common/io/source.h"

namespace gridlock {

using common::concat;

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

// Reads until the value at the cursor must have ended, by its brackets and quotes, or is longer than `maxBytes`.
std::size_t JsonReader::sizeOfValue(std::size_t maxBytes) {
  int depth = 0;
  bool isInString = false;
  bool isEscaped = false;
  std::size_t size = 0;
  while (size <= maxBytes && (size < cursor_.rest().size() || cursor_.readMore())) {
    const char c = cursor_.rest()[size];
    const bool endsWord = c == '\n' || (!isInString && (c == ',' || c == ']'));
    if (endsWord && (isInString || depth == 0)) break;
    ++size;
    if (c == '"' && !isEscaped) isInString = !isInString;
    isEscaped = c == '\\' && !isEscaped;
    if (isInString) continue;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (depth <= 0 && (c == ']' || c == '}' || c == '"')) break;
  }
  return size;
}

// Such a list is no record itself.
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
  const bool isOnOneLine = value.fault().empty();
  if (isOnOneLine && line.find_first_not_of(" \t", value.size()) != std::string_view::npos)
    return brokenLine("expected the end of the line, found " + common::inQuotes(line.substr(value.size())));
  if (!isOnOneLine) {
    if (hasValueOnEachLine_) return brokenLine(value.fault());
    const std::string faultOfLine = value.fault();
    const std::size_t lineSize = line.size();
    const std::size_t size = value.isCutShort() ? sizeOfValue(common::kMaxBytes) : lineSize;
    value = JsonValue(cursor_.rest().substr(0, size));
    // The first of many lines may be the broken one.
    const bool endsOnItsLine = size <= lineSize || cursor_.rest().substr(lineSize + 1, 1) == "{";
    if (!value.fault().empty() && endsOnItsLine && !hasReadValue_ && lineSize > 1) return brokenLine(faultOfLine);
    if (!value.fault().empty()) stop(value);
  }
  const bool wasFirst = !hasReadValue_;
  const std::size_t size = value.size();
  hold(std::move(value), true);
  // An object with several boards is a collection if it is all that there is.
  if (wasFirst && held_->find(false) != records_) {
    records_.clear();  // in case the cursor has to wait
    JsonValue again = held_->value();
    held_.reset();
    const bool isListed = peekPastSpaces(size) != '\0';
    hold(std::move(again), isListed);
  }
  if (wasFirst) hasValueOnEachLine_ = isOnOneLine;
  hasReadValue_ = true;
  return std::nullopt;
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
    hasReadValue_ = true;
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
  chooser_.choose(held_->fieldsOf(record), entry);
  return entry;
}

}  // namespace gridlock
