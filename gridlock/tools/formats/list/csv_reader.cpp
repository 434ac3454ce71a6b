#include "gridlock/tools/formats/list/csv_reader.h"

#include <algorithm>

#include "common/io/word_reader.h"

namespace gridlock {
namespace {

bool isBareBoard(const std::string& cell) { return !common::hasPart(cell, "\"") && isWholeBoard(cell); }

std::optional<std::ptrdiff_t> columnOfLoneQuote(const common::Row& cells) {
  const auto quote = std::find(cells.begin(), cells.end(), "\"");
  return quote == cells.end() ? std::nullopt : std::optional(quote - cells.begin());
}

}  // namespace

CsvReader::CsvReader(Cursor& cursor, const Container& container, const ListOptions& options, SkippedLines& skipped)
    : cursor_(cursor),
      separator_(container.separator),
      hasHeader_(container.hasHeader),
      options_(options),
      skipped_(skipped) {
  if (!hasHeader_) return;
  const common::CsvRecord header = common::parseCsvRecord(cursor_.rest(), separator_);
  const common::Row& names = header.fields;
  cursor_.take(header.size + 1);
  addColumns(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool isNumberTaken = std::count(names.begin(), names.end(), fields_[i].name) > 0;  // as in ",0,1"
    if (!names[i].empty() || isNumberTaken) fields_[i].name = names[i];
    // pandas gives this name to a column that had none.
    if (names[i].empty() || names[i].substr(0, 9) == "Unnamed: ") fields_[i].kind = Field::Kind::kUnnamed;
  }
}

void CsvReader::addColumns(std::size_t count) {
  while (fields_.size() < count) fields_.push_back({concat(fields_.size() + 1), ""});
}

std::optional<Entry> CsvReader::next() {
  while (!cursor_.atEnd()) {
    const std::string_view line = cursor_.peekLine();
    if (line.size() > kMaxLineBytes) return cursor_.takeLongLine("1 MiB");
    if (!hasHeader_ && isComment(line)) {
      skipped_.skip(cursor_.takeRecord(line.size()));
      continue;
    }
    common::CsvRecord record = peekRecord();
    if (!record.fault.empty()) {
      Entry entry = cursor_.takeRecord(cursor_.peekLine().size());
      entry.fault = "this is not valid CSV: " + record.fault;
      return entry;
    }
    if (std::any_of(record.fields.begin(), record.fields.end(), hasToken)) return entryOf(std::move(record));
    cursor_.takeRecord(record.size);
  }
  return std::nullopt;
}

common::CsvRecord CsvReader::peekRecord() {
  common::CsvRecord record;
  do {
    record = common::parseCsvRecord(cursor_.rest().substr(0, kMaxLineBytes + 1), separator_);
  } while (record.isCutShort && record.size <= kMaxLineBytes && cursor_.readMore());
  if (record.size > kMaxLineBytes) record.fault = "a quote is not closed within the limit of 1 MiB";
  if (record.fault.empty()) record.fault = swallowedRowFault(cursor_.rest().substr(0, record.size));
  return record;
}

// By RFC 4180, the two rows   1,X,"   and   2,Y,"   are one record, and the board Y would be lost. So a record is
// refused if its first and last lines are like rows, and it swallows a row with a board. A real reply may have
// such lines too. Then naming the fields lets it pass, unless a quote is a cell by itself.
std::string CsvReader::swallowedRowFault(std::string_view text) const {
  if (!common::hasPart(text, "\n")) return "";
  const auto isLikeRow = [&](const common::Row& cells) {
    const bool hasDitto = columnOfLoneQuote(cells) && std::any_of(cells.begin(), cells.end(), isBareBoard);
    return cells.size() > 1 && (fields_.empty() || cells.size() == fields_.size() || hasDitto);
  };
  const common::Row first = common::splitFields(common::takeLine(text), separator_);
  const common::Row last = common::splitFields(text.substr(text.rfind('\n') + 1), separator_);
  if (!isLikeRow(first) || !isLikeRow(last)) return "";
  const bool hasLoneQuote = columnOfLoneQuote(first) || columnOfLoneQuote(last);
  bool swallowsRow = hasLoneQuote && columnOfLoneQuote(first) == columnOfLoneQuote(last);
  while (!text.empty() && !swallowsRow) {
    const common::Row cells = common::splitFields(common::takeLine(text), separator_);
    swallowsRow = isLikeRow(cells) && std::any_of(cells.begin(), cells.end(), isBareBoard);
  }
  if (!swallowsRow) return "";
  if (hasLoneQuote) return R"(a lone " here would swallow a later row; write it as """")";
  if (options_.namesFields()) return "";
  throw ListError(cursor_.line(),
                  R"(a " here swallows what looks like a later row; if that is meant, give --board FIELD)", true);
}

Entry CsvReader::entryOf(common::CsvRecord record) {
  Entry entry = cursor_.takeRecord(record.size);
  common::Row& cells = record.fields;
  while (cells.size() > fields_.size() && cells.back().empty() && !fields_.empty()) cells.pop_back();
  // With no header and no answer to find, the other cells do not matter.
  const bool mayDiffer = !hasHeader_ && (fields_.empty() || !options_.hasAnswers);
  if (mayDiffer) {
    addColumns(cells.size());
    fields_.resize(cells.size());
  }
  if (cells.size() != fields_.size()) {
    entry.fault = concat("this row has ", common::pluralized(cells.size(), "field"), ", and the ",
                         hasHeader_ ? "header" : "first row", " has ", fields_.size());
    return entry;
  }
  for (std::size_t i = 0; i < cells.size(); ++i) fields_[i].text = common::withPlainCharacters(std::move(cells[i]));
  chooser_.choose(fields_, entry);
  return entry;
}

}  // namespace gridlock
