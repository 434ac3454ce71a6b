#include "gridlock/tools/formats/json.h"

#include "common/io/decode.h"
#include "tests/fuzz/fuzz.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const std::string text = common::decodeText(bytes);
  require(JsonValue(jsonString(text)).textOf(0) == text, "any text round-trips as a string");
  const JsonValue value(text);
  require(value.size() <= text.size() && value.fault() == common::printable(value.fault()), "a fault is printable");
  if (!value.fault().empty()) return;
  const std::string line = jsonOnOneLine(text.substr(0, value.size()));
  const JsonValue again(line);
  require(line == common::printable(line) && again.endOf(0) == value.endOf(0), "it fits on one line");
  for (JsonValue::Part part = 0; part < value.endOf(0); ++part) {
    require(again.keyOf(part) == value.keyOf(part), "and has the same keys there");
    require(!value.isPlain(part) || again.textOf(part) == value.textOf(part), "and the same values");
  }
}
