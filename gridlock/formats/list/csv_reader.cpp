#include "gridlock/formats/list/csv_reader.h"

#include <algorithm>

#include "common/io/decode.h"
#include "common/io/words.h"
#include "common/number.h"
#include "gridlock/formats/moves.h"

namespace gridlock {
namespace {

using common::concat;

constexpr std::string_view kCsvSeparators = "\t;,";

bool hasSeparator(std::string_view line) {
  return std::any_of(line.begin(), line.end(), [](char c) { return c == ',' || c == ';' || c == '\t'; });
}

bool isNumberOrEmpty(const std::string& text) { return text.find_first_not_of("0123456789.,-") == std::string::npos; }

// "#1,..." may be a row, but "# 1,..." is a comment.
bool startsWithBareHash(std::string_view line) { return line.size() > 1 && line[0] == '#' && line[1] != ' '; }

bool isRecordWithBoard(std::string_view line, char separator, bool hasOneColumn) {
  const FoundBoard found = findBoard(line);
  if (!found.countsAsBoard()) return false;
  if (line.find(separator) == std::string_view::npos) return hasOneColumn;
  const std::string_view before = found.before.substr(found.before.rfind(separator) + 1);
  const std::string_view after = found.after.substr(0, found.after.find(separator));
  return before.find_first_not_of(' ') == std::string_view::npos &&
         after.find_first_not_of(' ') == std::string_view::npos;
}

bool hasMovesBeside(const Field& field) { return hasToken(field.afterBoard()) || hasMove(field.beforeBoard()); }

}  // namespace

std::optional<Reading> CsvReader::read(std::string_view line) {
  if (!hasSeparator(line) && line.substr(0, 1) != "\"" && !options_.namesFields()) return std::nullopt;
  Record record = mayStartRecord(line) ? bestRecord(line) : Record();
  if (record.fit >= Fit::kBoardAmongWords) return takeRecord(std::move(record));
  const FoundBoard onLine = findBoard(line);
  const bool repeatsHeader = hasRecords_ && !columns_.empty() && record.text.fields == columns_;
  if (!onLine.countsAsBoard() && (takeNamedHeader(line) || repeatsHeader)) {
    Entry entry = cursor_.takeEntry(cursor_.peekLine().size());
    cursor_.takeLineEnd();
    return Reading{Reading::Kind::kHeader, std::move(entry)};
  }
  const bool isInNamedTable = record.fit == Fit::kOnlyTheTable && options_.namesFields();
  const bool hasSmallBoard = record.fit == Fit::kSmallBoard && !onLine.hasBoardLength();
  if (isInNamedTable || hasSmallBoard || (onLine.cells.empty() && isBadRow(record)))
    return takeRecord(std::move(record));
  if (onLine.cells.empty() && hasSeparator(line)) rememberPossibleHeader(line);
  return std::nullopt;
}

bool CsvReader::mayStartRecord(std::string_view line) const {
  if (std::all_of(line.begin(), line.end(), common::isSeparator) || rowOf(line).size() == kSide) return false;
  return !isComment(line) || (startsWithBareHash(header_) && startsWithBareHash(line));
}

// The separator is the one that leaves a board as a field of its own.
CsvReader::Record CsvReader::bestRecord(std::string_view line) {
  Record best;
  const auto offer = [&](char separator) {
    Record record{separator, parse(separator), {}};
    record.fields.reserve(record.text.fields.size());
    for (const std::string& text : record.text.fields) record.fields.emplace_back("", text);
    record.fit = fitOf(record);
    if (record.fit > best.fit) best = std::move(record);
  };
  if (separator_ != 0) offer(separator_);
  for (const char separator : kCsvSeparators) {
    const bool mayBeUsed = separator == ',' || line.find(separator) != std::string_view::npos;
    if (best.fit != Fit::kBoard && separator != separator_ && mayBeUsed) offer(separator);
  }
  return best;
}

common::CsvRecord CsvReader::parse(char separator) {
  common::CsvRecord record;
  bool isStray = false;
  do {
    record = common::parseCsvRecord(cursor_.rest().substr(0, kMaxRecordBytes + 1), separator);
    isStray = record.size > kMaxRecordBytes || swallowsRecord(record, separator);
  } while (record.isCutShort && !isStray && cursor_.readMore());
  if (record.fault.empty() && !isStray) return record;
  const std::string_view line = cursor_.peekLine();
  const common::Row fields = common::splitFields(line, separator);
  return {fields, std::vector<bool>(fields.size()), line.size(), ""};
}

// Whether its quotes hide a later line that is a record with a board, or join two such lines. A prompt or a reply may
// have a board on a line too, but that line has not the fields of a record.
bool CsvReader::swallowsRecord(const common::CsvRecord& record, char separator) const {
  const std::string_view text = cursor_.rest().substr(0, record.size);
  const std::string_view firstLine = text.substr(0, text.find('\n'));
  if (firstLine.size() == text.size()) return false;
  const bool hasOneColumn = columnsBy(separator).size() <= 1 && firstLine.find(separator) == std::string_view::npos;
  const auto countRecords = [&](std::string_view lines) {
    int count = 0;
    while (!lines.empty()) count += isRecordWithBoard(common::takeLine(lines), separator, hasOneColumn) ? 1 : 0;
    return count;
  };
  const auto hidesRecord = [&](std::string_view field) {
    common::takeLine(field);
    return countRecords(field) > 0;
  };
  return countRecords(text) > 1 || std::any_of(record.fields.begin(), record.fields.end(), hidesRecord);
}

CsvReader::Fit CsvReader::fitOf(const Record& record) const {
  const std::size_t count = record.fields.size();
  const bool isOfTable = record.separator == separator_ && (count > 1 || options_.namesFields());
  Fit fit = isOfTable ? Fit::kOnlyTheTable : Fit::kNone;
  for (std::size_t i = 0; i < count; ++i) {
    const Field& field = record.fields[i];
    if (sideOf(field.cells.size()) == 0) continue;
    const bool isLong = field.cells.size() >= FoundBoard::kLongSize;
    if (field.holds == Field::Holds::kBoard && isLong) return Fit::kBoard;
    // In "BOARD B+3, A+4" the comma separates moves, and not fields.
    const bool fitsHeader = count > 1 && columnsBy(record.separator).size() == count;
    if (hasMovesBeside(field) && !record.text.wasQuoted[i] && !fitsHeader) continue;
    fit = std::max(fit, isLong ? Fit::kBoardAmongWords : Fit::kSmallBoard);
  }
  return fit;
}

// A line that names the board's column is a header at once, even if it looks like a row of cells or like a comment.
bool CsvReader::takeNamedHeader(std::string_view line) {
  const auto isKnown = [&](const std::string& name) {
    const bool isOption = name == options_.boardField || name == options_.answerField;
    return isNameOfBoard(name) || (isOption && !name.empty() && !common::parseNumber(name));
  };
  if (isComment(line)) {
    const bool mayBeHeader = separator_ == 0 && (startsWithBareHash(line) || options_.namesFields());
    if (!mayBeHeader) return false;
  }
  const std::string_view raw = cursor_.peekLine();
  for (const char separator : kCsvSeparators) {
    if (separator != ',' && raw.find(separator) == std::string_view::npos) continue;
    const common::Row columns = common::parseCsvRecord(raw, separator).fields;
    if (std::none_of(columns.begin(), columns.end(), isKnown)) continue;
    header_ = raw;
    separator_ = separator;
    columns_ = columns;
    hasRecords_ = false;
    return true;
  }
  return false;
}

// Any other header is the last title above the first record. A comment does not replace it, nor does a row with an id.
void CsvReader::rememberPossibleHeader(std::string_view line) {
  const bool isRow = rowOf(line).size() == kSide && !isTitleRow(rowOf(line), "");
  if (separator_ != 0 || isRow || !hasToken(line)) return;
  if (isComment(line) && (!header_.empty() || !startsWithBareHash(line))) return;
  std::string_view words = line;
  if (common::isDigit(line[0]) && common::parseNumber(common::takeWord(words), 1)) return;
  header_ = cursor_.peekLine();
  if (firstHeaderLine_ == 0) firstHeaderLine_ = cursor_.line();
}

common::Row CsvReader::columnsBy(char separator) const {
  if (separator_ != 0 || header_.empty()) return columns_;
  return common::parseCsvRecord(header_, separator).fields;
}

void CsvReader::settleColumns(const Record& first) {
  columns_ = columnsBy(first.separator);
  hasRecords_ = true;
  // R numbers its rows, and gives that column no name.
  const bool hasRowNumber = columns_.size() + 1 == first.fields.size() && common::parseNumber(first.fields[0].text);
  if (!hasRowNumber || columns_.empty()) return;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const bool isBoardColumn = isNameOfBoard(columns_[i]) || columns_[i] == options_.boardField;
    if (isBoardColumn && !first.fields[i].cells.empty()) return;
  }
  columns_.insert(columns_.begin(), "");
}

// "3,oops" has lost its board. "Total,25" and "4,," are no records.
bool CsvReader::isBadRow(const Record& record) const {
  const common::Row& fields = record.text.fields;
  if (record.fit != Fit::kOnlyTheTable || fields.size() != columns_.size()) return false;
  return common::parseNumber(fields[0]) && !std::all_of(fields.begin(), fields.end(), isNumberOrEmpty);
}

Reading CsvReader::takeRecord(Record record) {
  if (!hasRecords_ && record.fit > Fit::kOnlyTheTable) settleColumns(record);
  separator_ = record.separator;
  Entry entry = cursor_.takeEntry(record.text.size);
  cursor_.takeLineEnd();
  const bool hasNames = columns_.size() == record.fields.size();
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    record.fields[i].name = hasNames && !columns_[i].empty() ? columns_[i] : concat(i + 1);
  }
  const auto isNamedByOption = [&](const std::string& name) {
    return !name.empty() && (name == options_.boardField || name == options_.answerField);
  };
  if (!hasNames && std::any_of(columns_.begin(), columns_.end(), isNamedByOption)) {
    entry.fault = concat("this row has ", common::pluralized(record.fields.size(), "field"), ", and the header has ",
                         columns_.size());
  } else if (!chooser_.choose(record.fields, RecordFormat::kCsv, entry)) {
    entry.fault = "found no board in this row of the table";
  }
  return {Reading::Kind::kEntry, std::move(entry)};
}

}  // namespace gridlock
