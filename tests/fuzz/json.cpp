#include "gridlock/formats/json.h"

#include "common/io/decode.h"
#include "tests/fuzz/fuzz.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const std::string text = common::decodeText(bytes, common::Decoder::Keep::kAll);
  require(parseJsonRecord(jsonString(text)).fields.at(0).text == text, "any text round-trips as a string");
  const JsonRecord record = parseJsonRecord(text);
  require(record.size <= text.size() && record.fault == common::printable(record.fault), "a fault is printable");
  if (!record.fault.empty() || !record.isStandard) return;
  const std::string line = jsonOnOneLine(text.substr(0, record.size));
  const JsonRecord again = parseJsonRecord(line + '\n');
  require(line == common::printable(line) && again.fields.size() == record.fields.size(), "it fits on one line");
  for (std::size_t i = 0; i < record.fields.size(); ++i)
    require(again.fields[i].text == record.fields[i].text, "and has the same fields there");
}
