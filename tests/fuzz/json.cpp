#include "gridlock/tools/formats/json.h"

#include "common/io/decode.h"
#include "tests/fuzz/fuzz.h"

namespace {

using namespace gridlock;

void requireSameValue(std::string_view first, std::string_view second) {
  const std::vector<JsonMember> ours = parseJson(first).members;
  const std::vector<JsonMember> theirs = parseJson(second).members;
  require(ours.size() == theirs.size(), "it has as many members there");
  if (first.front() != '[' && first.front() != '{')
    require(textOfJson(first) == textOfJson(second), "and the same text");
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (!ours[i].key.empty()) requireSameValue(ours[i].key, theirs[i].key);
    requireSameValue(ours[i].value, theirs[i].value);
  }
}

}  // namespace

void fuzz(const std::string& bytes) {
  const std::string text = common::decodeText(bytes);
  require(textOfJson(jsonString(text)) == text, "any text round-trips as a string");
  const JsonValue value = parseJson(text);
  require(value.size <= text.size() && value.fault == common::printable(value.fault), "a fault is printable");
  if (!value.fault.empty()) return;
  const std::string source = text.substr(0, value.size).substr(text.find_first_not_of(" \t\n"));
  std::string line;
  appendJsonValue(line, source);
  require(line == common::printable(line) && parseJson(line).fault.empty(), "it fits on one line");
  requireSameValue(source, line);
}
