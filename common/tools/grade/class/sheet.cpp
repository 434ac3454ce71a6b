#include "common/tools/grade/class/sheet.h"

#include <numeric>

#include "common/io/decode.h"
#include "common/tools/grade/class/sheet_record.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

constexpr const char* kEndingOfCopy = ".original";

bool hasNameColumn(const Row& row) {
  return std::any_of(row.begin(), row.end(),
                     [](const std::string& cell) { return isSameName(asSpreadsheetKeepsIt(cell), "name"); });
}

// The header decides the separator. Titles may stand above it.
char separatorOfSheet(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::optional<char> separator = separatorOf(takeLine(rest), hasNameColumn)) return *separator;
  }
  return ',';
}

std::vector<Row> parseRows(std::string_view text, char separator, const std::string& path) {
  std::vector<Row> rows;
  for (std::string_view rest = text; !rest.empty();) {
    const CsvRecord record = parseCsvRecord(rest, separator, Spaces::kKept);
    if (!record.fault.empty()) throw Error(concat(path, ": row ", rows.size() + 1, ": ", record.fault));
    rows.push_back(record.fields);
    rest.remove_prefix(std::min(record.size + 1, rest.size()));
  }
  return rows;
}

std::optional<std::string> keepCopyUnlessUtf8(const std::string& path) {
  const std::string bytes = contentsOf(path);
  if (isValidUtf8(bytes)) return std::nullopt;
  std::string copy = path + kEndingOfCopy;
  for (int number = 2; exists(copy) && contentsOf(copy) != bytes; ++number)
    copy = concat(path, kEndingOfCopy, '-', number);
  writeOutput(copy, bytes);
  return concat(path, " was not UTF-8, so it is kept as it was in ", copy, "; check the names in the new one");
}

}  // namespace

void Sheet::addColumn(const std::string& heading, std::size_t place) {
  for (Row& row : rows) row.emplace(row.begin() + static_cast<std::ptrdiff_t>(place));
  rows[0][place] = heading;
}

std::vector<std::size_t> Sheet::rowsOf(const Row& names) const {
  const std::size_t column = columnOf("name");
  const std::size_t record = columnOf(kRecordHeading);
  std::vector<std::size_t> order(rows.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  // Of two rows with one name, we keep to the one that we have written in, however they are sorted.
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t row) { return record < rows[row].size() && !rows[row][record].empty(); });
  Row cells;
  for (const std::size_t row : order) cells.push_back(rows[row][column]);
  std::vector<std::size_t> found = placesOf(names, cells);
  for (std::size_t& row : found) row = row == cells.size() ? 0 : order[row];
  return found;
}

std::vector<std::size_t> Sheet::findOrAddRows(const std::vector<Student>& students) {
  Row names;
  for (const Student& student : students) names.push_back(student.name);
  std::vector<std::size_t> found = rowsOf(names);
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (found[i] != 0 || !students[i].isDone) continue;
    found[i] = rows.size();
    rows.emplace_back(rows[0].size());
    rows.back()[columnOf("name")] = asSpreadsheetText(names[i]);
  }
  return found;
}

Sheet readSheet(const std::string& path, SheetKind kind) {
  if (path == "-" || !os::isFileWithData(path)) return {};
  const std::string text = decodeText(readSource(path).bytes);
  const char separator = separatorOfSheet(text);
  const std::vector<Row> rows = parseRows(text, separator, path);
  if (rows.empty()) return {};
  const auto header = std::find_if(rows.begin(), rows.end(), hasNameColumn);
  Sheet sheet{{rows.begin(), header}, {header, rows.end()}, separator};
  const bool wantsVerdicts = kind == SheetKind::kVerdicts;
  if (sheet.rows.empty() || (sheet.hasColumn("language") && sheet.hasColumn("passed")) != wantsVerdicts) {
    const char* const wanted =
        wantsVerdicts ? R"(with the columns "name", "language" and "passed")" : R"(of scores, with a column "name")";
    throw UsageError(concat(path, " holds something else than a sheet ", wanted,
                            "; if you have renamed that, rename it back, or else choose another file"));
  }
  std::size_t width = 0;
  for (const Row& row : sheet.rows) width = std::max(width, row.size());
  for (Row& row : sheet.rows) row.resize(width);
  return sheet;
}

std::string pathOfHiddenRecord(const std::string& path) {
  const std::filesystem::path file = std::filesystem::u8path(path);
  return (file.parent_path() / std::filesystem::u8path('.' + file.filename().u8string() + ".last")).u8string();
}

std::vector<Row> readRows(const std::string& path) { return parseRows(decodeText(contentsOf(path)), ',', path); }

void writeSheet(const Sheet& sheet, const std::string& path, Output& output, std::vector<std::string>& notices) {
  if (const std::optional<std::string> notice = keepCopyUnlessUtf8(path)) notices.push_back(*notice);
  std::vector<Row> rows = sheet.titles;
  rows.insert(rows.end(), sheet.rows.begin(), sheet.rows.end());
  output.file().write(csvTable(rows, sheet.separator));
  output.finish();
  std::error_code ignored;
  std::filesystem::remove(std::filesystem::u8path(pathOfHiddenRecord(path)), ignored);
}

bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path) {
  return startsWith(file.extension().u8string(), kEndingOfCopy) &&
         isSameFile((file.parent_path() / file.stem()).u8string(), path);
}

}  // namespace common
