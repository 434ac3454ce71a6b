#include "common/tools/csv.h"

#include "tests/fuzz/fuzz.h"

void fuzz(const std::string& bytes) {
  const char separator = ",;\t"[bytes.size() % 3];
  const common::CsvRecord record = common::parseCsvRecord(bytes, separator);
  require(record.size <= bytes.size(), "it stays in the text");
  if (!record.fault.empty()) return;
  require(record.isCutShort || bytes[record.size] == '\n', "a record ends with its line");
  std::string quoted;
  for (const std::string& field : record.fields)
    quoted += common::concat('"', common::replaced(field, "\"", "\"\""), '"', separator);
  quoted.back() = '\n';
  require(common::parseCsvRecord(quoted, separator).fields == record.fields, "its fields round-trip in quotes");
}
