// Reads JSON: a record on each line, records of several lines, or one value that holds them all.
#include <deque>
#include <utility>

#include "common/io/source.h"
#include "gridlock/tools/formats/list/collection.h"
#include "gridlock/tools/formats/list/fields.h"
#include "gridlock/tools/formats/list/readers.h"

namespace gridlock {
namespace {

const std::string kNotJson = "this is not valid JSON: ";

class JsonReader : public EntryReader {
 public:
  JsonReader(Cursor& cursor, const ListOptions& options) : cursor_(cursor), options_(options) {}

  std::optional<Entry> next() override {
    while (collected_.empty()) {
      const char first = peekPastSpaces(0);
      std::optional<Entry> entry;
      if (place_ == Place::kBeforeItem || place_ == Place::kAfterItem) {
        entry = readInList();
      } else if (cursor_.rest().empty()) {
        return std::nullopt;
      } else if (first == '#') {
        cursor_.takeLongLine("");  // a comment
      } else if (place_ == Place::kStart) {
        lookAtFirstValue();
      } else {
        entry = place_ == Place::kLines ? readLine() : takeValue(parseOrStop());
      }
      if (entry) return entry;
    }
    const Entry entry = std::move(collected_.front());
    collected_.pop_front();
    return withFields(entry, parseJson(entry.input));
  }

 private:
  // The first character from that place on that is no white space, or 0 at the end. From place 0, it takes the spaces.
  char peekPastSpaces(std::size_t offset) {
    do {
      if (offset == 0) cursor_.take(cursor_.rest().find_first_not_of(" \t\n"));
      const std::size_t at = cursor_.rest().find_first_not_of(" \t\n", offset);
      if (at != std::string_view::npos) return cursor_.rest()[at];
    } while (cursor_.rest().size() <= offset + kMaxLineBytes && cursor_.readMore());
    return '\0';
  }

  // The value at the cursor, when all of it has arrived. Nothing if it may be longer than that.
  std::optional<JsonValue> parseAhead(std::size_t maxBytes) {
    for (bool hasEnded = false;; hasEnded = !cursor_.readMore()) {
      const std::string_view text = cursor_.rest().substr(0, maxBytes + 1);
      JsonValue value = parseJson(text);
      const bool mayGoOn =
          value.fault.empty() ? value.size == text.size() : !common::hasPart(text.substr(value.size), "\n");
      if (!mayGoOn || hasEnded) return value;
      if (text.size() > maxBytes) return std::nullopt;
    }
  }

  // Inside a value of many lines, nothing tells where the next record begins.
  JsonValue parseOrStop() {
    std::optional<JsonValue> value = parseAhead(common::kMaxBytes);
    if (!value)
      throw ListError(cursor_.line(), "the value is larger than the limit of 64 MiB; a list of records has none");
    if (value->fault.empty()) return std::move(*value);
    cursor_.take(value->size);
    throw ListError(cursor_.line(), kNotJson + value->fault);
  }

  Entry readLine() {
    const std::string_view line = cursor_.peekLine(common::kMaxBytes);
    if (line.size() > common::kMaxBytes) return cursor_.takeLongLine("64 MiB");
    JsonValue value = parseJson(line);
    if (value.fault.empty() && line.find_first_not_of(" \t", value.size) == std::string_view::npos)
      return takeValue(value);
    if (value.fault.empty())
      value.fault = "expected the end of the line, found " + common::inQuotes(line.substr(value.size));
    Entry entry = cursor_.takeRecord(line.size());
    entry.fault = kNotJson + value.fault;
    return entry;
  }

  // It tells how the input goes on. A long list is read item by item, unless it may be one record with a long answer.
  void lookAtFirstValue() {
    const bool isList = cursor_.rest().front() == '[';
    const char second = peekPastSpaces(1);
    const bool mayBeRecord = !isList || (options_.hasAnswers && second != '{' && second != '[');
    const std::optional<JsonValue> value = parseAhead(mayBeRecord ? common::kMaxBytes : kMaxLineBytes);
    if (!value && isList) {
      place_ = Place::kBeforeItem;
      return cursor_.take(1);
    }
    place_ = Place::kValues;
    if (!value) return;
    const std::size_t lineSize = common::firstLineOf(cursor_.rest()).size();
    const bool isBroken = !value->fault.empty();
    const bool nextLineIsObject = lineSize > 1 && cursor_.rest().substr(lineSize, 2) == "\n{";
    if (value->size <= lineSize || (isBroken && !isList && nextLineIsObject)) place_ = Place::kLines;
    if (!isBroken) takeCollection(value->size);
  }

  // A value is split only if nothing follows it. One that is plainly a record does not wait to see that.
  void takeCollection(std::size_t size) {
    const std::string text(cursor_.rest().substr(0, size));
    const Field value{"", text};
    const std::optional<std::vector<Member>> records = recordsIn(value, options_);
    if (!records) return;
    const char next = peekPastSpaces(size);
    if (next != '\0' && next != '#') return;
    const std::string doubt = options_.hasAnswers ? whyNotScorable(value, *records, options_) : "";
    if (!doubt.empty()) throw ListError(cursor_.line(), doubt);
    const char* taken = text.data();
    for (const auto& [source, key, isInList] : *records) {
      const char* const start = key.empty() ? source.data() : key.data();
      cursor_.take(static_cast<std::size_t>(start - std::exchange(taken, start)));
      collected_.push_back({cursor_.line(), key.empty() ? std::string(source) : concat('{', key, ": ", source, '}')});
    }
    cursor_.take(static_cast<std::size_t>(text.data() + size - taken));
  }

  std::optional<Entry> readInList() {
    if (cursor_.rest().empty()) throw ListError(cursor_.line(), kNotJson + "the input ends inside the list");
    if (place_ == Place::kBeforeItem) {
      place_ = Place::kAfterItem;
      return takeValue(parseOrStop());
    }
    const char next = cursor_.rest().front();
    if (next != ',' && next != ']')
      throw ListError(cursor_.line(), kNotJson + "expected a comma or ] after the record");
    place_ = next == ',' ? Place::kBeforeItem : Place::kValues;
    cursor_.take(1);
    return std::nullopt;
  }

  Entry takeValue(const JsonValue& value) {
    Entry entry{cursor_.line(), std::string(cursor_.rest().substr(0, value.size))};
    cursor_.take(value.size);
    return withFields(std::move(entry), value);
  }

  Entry withFields(Entry entry, const JsonValue& value) {
    entry.isJson = !value.hasNaN;
    Field whole{"(value)", entry.input};
    if (value.members.size() == 1 && !value.members[0].key.empty() && boardIn({"", value.members[0].key}))
      whole.source = value.members[0].key;
    if (!whole.hasParts() || boardIn(whole)) {
      chooser_.takeBareBoard(whole, entry);
    } else {
      chooser_.choose(recordOf(value), entry);
    }
    return entry;
  }

  enum class Place { kStart, kLines, kValues, kBeforeItem, kAfterItem };

  Cursor& cursor_;
  const ListOptions& options_;
  FieldChooser chooser_{options_, false};
  Place place_ = Place::kStart;
  std::deque<Entry> collected_;  // with only their lines and their inputs
};

}  // namespace

std::unique_ptr<EntryReader> jsonReader(Cursor& cursor, const ListOptions& options) {
  return std::make_unique<JsonReader>(cursor, options);
}

}  // namespace gridlock
