#include "gridlock/tools/formats/list/record.h"

#include "common/io/word_reader.h"
#include "common/tools/csv.h"
#include "gridlock/tools/formats/rows.h"

namespace gridlock {
namespace {

// Of two names that differ only in case, the exact one wins. Null if there is none.
const Field* fieldNamed(const Record& record, std::string_view name) {
  const std::vector<Field>& fields = record.fields;
  const bool hasExact = std::any_of(fields.begin(), fields.end(), [&](const Field& each) { return each.name == name; });
  const Field* found = nullptr;
  for (const Field& field : fields) {
    if (hasExact ? field.name != name : !common::isSameName(field.name, name)) continue;
    if (found != nullptr) throw common::Error("two fields are named " + common::inQuotes(name));
    found = &field;
  }
  if (found != nullptr || !record.isOrdered) return found;
  if (name == "0") throw common::Error("there is no item 0: items count from 1, and -1 is the last");
  const bool isFromEnd = common::startsWith(name, "-");
  const std::optional<std::uint64_t> number = common::parseNumber(name.substr(isFromEnd ? 1 : 0), 1, fields.size());
  if (!number) return nullptr;
  return &fields[static_cast<std::size_t>(isFromEnd ? fields.size() - *number : *number - 1)];
}

// Each item on a line. The cells of an inner list stand together, as a row. Empty for a list that holds a board.
std::string rowsOfList(const Field& list) {
  std::string text;
  for (const Field& item : partsOf(list).fields) {
    std::string row = item.hasParts() ? "" : item.text();
    for (const Field& cell : partsOf(item).fields) row += cell.hasParts() ? "" : cell.text();
    const bool isRowOfCells = item.isList() && row.size() == partsOf(item).fields.size();
    if (item.hasParts() ? !isRowOfCells : isWholeBoard(row)) return "";
    text += row + '\n';
  }
  return text;
}

}  // namespace

std::string Field::text() const {
  return common::withPlainCharacters(isJson ? textOfJson(source) : std::string(source));
}

// A name may have dots of its own, so each start of the path is tried, from the longest.
std::optional<Field> Record::find(std::string_view path) const {
  for (std::size_t size = path.size(); size != std::string_view::npos; size = path.substr(0, size).rfind('.')) {
    const Field* const field = fieldNamed(*this, path.substr(0, size));
    if (field != nullptr) return size == path.size() ? *field : partsOf(*field).find(path.substr(size + 1));
  }
  return std::nullopt;
}

Record recordOf(const JsonValue& value) {
  Record record;
  record.fields.reserve(value.members.size());
  for (const auto& [key, source] : value.members) {
    record.isOrdered = key.empty();
    record.fields.push_back({key.empty() ? concat(record.fields.size() + 1) : textOfJson(key), source});
  }
  return record;
}

Record partsOf(const Field& field) { return field.hasParts() ? recordOf(parseJson(field.source)) : Record(); }

std::optional<FieldBoard> boardIn(const Field& field) {
  constexpr std::size_t kMaxBytes = 1 << 14;  // 256 cells, each on an indented line
  if (field.isObject() || field.source.size() > kMaxBytes) return std::nullopt;
  const std::string text = field.isList() ? rowsOfList(field) : field.text();
  if (isPlainSixBySix(text)) return FieldBoard{text};
  FieldBoard board;
  std::string withoutMarks;
  int row = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = common::takeLine(rest);
    const GridRow cells(line);
    if (cells.hasExitMark) board.markedRows.push_back(row);
    withoutMarks += concat(line.substr(0, cells.size), '\n');
    if (hasToken(line)) ++row;
  }
  if (!isWholeBoard(withoutMarks)) return std::nullopt;
  const FoundBoard found = findBoards(withoutMarks).front();
  board.cells = found.cells;
  board.width = found.width;
  if (row < kMinSide) board.markedRows.clear();  // as on a plain line, whose marks name no row
  return board;
}

}  // namespace gridlock
