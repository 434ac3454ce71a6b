// Reads the rows of a table. docs/records.md has the rules.
#pragma once

#include "common/csv.h"
#include "gridlock/formats/list/cursor.h"
#include "gridlock/formats/list/fields.h"

namespace gridlock {

class CsvReader {
 public:
  CsvReader(Cursor& cursor, FieldChooser& chooser, const ListOptions& options)
      : cursor_(cursor), chooser_(chooser), options_(options) {}

  // `line` is the line at the cursor, decoded. Takes nothing, and returns nothing, unless it is a record or a header.
  std::optional<Reading> read(std::string_view line);

  // Whether that line is the first that may turn out to be a header, though it has no name that we know.
  bool mayBeHeader(std::int64_t line) const { return line == firstHeaderLine_; }

 private:
  // How well a separator fits a line, from worst to best.
  enum class Fit { kNone, kOnlyTheTable, kSmallBoard, kBoardAmongWords, kBoard };

  struct Record {
    char separator = 0;
    common::CsvRecord text;
    Fields fields;
    Fit fit = Fit::kNone;
  };

  bool mayStartRecord(std::string_view line) const;
  Record bestRecord(std::string_view line);
  common::CsvRecord parse(char separator);
  bool swallowsRecord(const common::CsvRecord& record, char separator) const;
  Fit fitOf(const Record& record) const;

  bool takeNamedHeader(std::string_view line);
  void rememberPossibleHeader(std::string_view line);
  common::Row columnsBy(char separator) const;
  void settleColumns(const Record& first);

  bool isBadRow(const Record& record) const;
  Reading takeRecord(Record record);

  Cursor& cursor_;
  FieldChooser& chooser_;
  const ListOptions& options_;
  std::string header_;       // the line that is the header, or that will be if a record follows
  char separator_ = 0;       // of the last record, or of a header with a name that we know
  common::Row columns_;      // once there is a separator
  bool hasRecords_ = false;  // under this header
  std::int64_t firstHeaderLine_ = 0;
};

}  // namespace gridlock
