#include "gridlock/formats/json.h"

#include "common/io/decode.h"
#include "tests/fuzz/fuzz.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const std::string text = common::decodeText(bytes, common::Decoder::Keep::kAll);
  require(parseJson(jsonString(text)).nodes.at(0).text == text, "any text round-trips as a string");
  const JsonValue record = parseJson(text);
  require(record.size <= text.size() && record.fault == common::printable(record.fault), "a fault is printable");
  if (!record.fault.empty() || !record.isStandard) return;
  const std::string line = jsonOnOneLine(text.substr(0, record.size));
  const JsonValue again = parseJson(line + '\n');
  require(line == common::printable(line) && again.nodes.size() == record.nodes.size(), "it fits on one line");
  for (std::size_t i = 0; i < record.nodes.size(); ++i)
    require(again.nodes[i].text == record.nodes[i].text, "and has the same fields there");
}
