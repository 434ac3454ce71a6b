// Reads a table, by RFC 4180. Under a header, every row that is not empty is a record.
#pragma once

#include "common/tools/csv.h"
#include "gridlock/tools/formats/list/container.h"
#include "gridlock/tools/formats/list/fields.h"
#include "gridlock/tools/formats/list/plain_reader.h"

namespace gridlock {

class CsvReader : public EntryReader {
 public:
  // The cursor is at the header, which has arrived whole, or else at the first row.
  CsvReader(Cursor& cursor, const Container& container, const ListOptions& options, SkippedLines& skipped);

  std::optional<Entry> next() override;

 private:
  common::CsvRecord peekRecord();
  Entry entryOf(common::CsvRecord record);
  void setColumnCount(std::size_t count);

  Cursor& cursor_;
  char separator_;
  bool hasHeader_;
  const ListOptions& options_;
  SkippedLines& skipped_;
  FieldChooser chooser_{options_, true};
  Record row_{{}, true};  // the names stay from row to row
};

}  // namespace gridlock
