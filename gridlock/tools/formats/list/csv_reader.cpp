// Reads a table, by RFC 4180. Under a header, every row that is not empty is a record.
#include <algorithm>

#include "common/io/source.h"
#include "common/tools/csv.h"
#include "gridlock/tools/formats/list/fields.h"
#include "gridlock/tools/formats/list/readers.h"

namespace gridlock {
namespace {

bool isRowWithBoard(const common::Row& cells) {
  const auto isBareBoard = [](const std::string& cell) { return !common::hasPart(cell, "\"") && isWholeBoard(cell); };
  return cells.size() > 1 && std::any_of(cells.begin(), cells.end(), isBareBoard);
}

class CsvReader : public EntryReader {
 public:
  CsvReader(Cursor& cursor, const Container& container, const ListOptions& options, SkippedLines& skipped)
      : cursor_(cursor),
        separator_(container.separator),
        hasHeader_(container.hasHeader),
        options_(options),
        skipped_(skipped) {
    if (!hasHeader_) return;
    const common::CsvRecord header = common::parseCsvRecord(cursor_.rest(), separator_);
    cursor_.take(header.size + 1);
    for (const std::string& name : header.fields) row_.fields.push_back({name, {}, false});
  }

  std::optional<Entry> next() override {
    while (!cursor_.atEnd()) {
      const std::string_view line = cursor_.peekLine(common::kMaxBytes);
      if (line.size() > common::kMaxBytes) return cursor_.takeLongLine("64 MiB");
      if (!hasHeader_ && isComment(line)) {
        if (std::optional<Entry> error = skipped_.skip(cursor_.takeRecord(line.size()))) return error;
        continue;
      }
      common::CsvRecord record = peekRecord();
      if (!record.fault.empty()) {
        Entry entry = cursor_.takeRecord(common::firstLineOf(cursor_.rest()).size());
        entry.fault = "this is not valid CSV: " + record.fault;
        return entry;
      }
      if (std::any_of(record.fields.begin(), record.fields.end(), hasToken)) return entryOf(std::move(record));
      cursor_.takeRecord(record.size);
    }
    return std::nullopt;
  }

 private:
  void setColumnCount(std::size_t count) {
    while (row_.fields.size() < count) row_.fields.push_back({concat(row_.fields.size() + 1), {}, false});
    row_.fields.resize(count);
  }

  common::CsvRecord peekRecord() {
    while (true) {
      common::CsvRecord record = common::parseCsvRecord(cursor_.rest(), separator_);
      if (record.size > common::kMaxBytes)
        throw ListError(cursor_.line(), "a quote is not closed within the limit of 64 MiB");
      if (!record.isCutShort || !cursor_.readMore()) return record;
    }
  }

  Entry entryOf(common::CsvRecord record) {
    Entry entry = cursor_.takeRecord(record.size);
    common::Row& cells = record.fields;
    std::vector<Field>& fields = row_.fields;
    while (cells.size() > fields.size() && cells.back().empty() && !fields.empty()) cells.pop_back();
    // With no header and no answer to find, the other cells do not matter.
    if (!hasHeader_ && (fields.empty() || !options_.hasAnswers)) setColumnCount(cells.size());
    if (cells.size() != fields.size()) {
      entry.fault = concat("this row has ", common::pluralized(cells.size(), "field"), ", and the ",
                           hasHeader_ ? "header" : "first row", " has ", fields.size());
      return entry;
    }
    // A reply may hold anything, and so may the other fields where the board's is named.
    if (!options_.hasAnswers && !options_.namesFields() &&
        common::swallowsRow(entry.input, separator_, isRowWithBoard)) {
      entry.fault = R"(a " here swallows a later row; write it as """", or give --board FIELD if that is meant)";
      return entry;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) fields[i].source = cells[i];
    chooser_.choose(row_, entry);
    return entry;
  }

  Cursor& cursor_;
  char separator_;
  bool hasHeader_;
  const ListOptions& options_;
  SkippedLines& skipped_;
  FieldChooser chooser_{options_, true};
  Record row_{{}, true};  // the names stay from row to row
};

}  // namespace

std::unique_ptr<EntryReader> csvReader(Cursor& cursor, const Container& container, const ListOptions& options,
                                       SkippedLines& skipped) {
  return std::make_unique<CsvReader>(cursor, container, options, skipped);
}

}  // namespace gridlock
