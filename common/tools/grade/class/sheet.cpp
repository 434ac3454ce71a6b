#include "common/tools/grade/class/sheet.h"

#include "common/io/decode.h"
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

std::string pathOfRecord(const std::string& path) {
  const std::filesystem::path file = std::filesystem::u8path(path);
  return (file.parent_path() / std::filesystem::u8path('.' + file.filename().u8string() + ".last")).u8string();
}

bool holdsVerdicts(const Sheet& sheet) { return sheet.hasColumn("language") && sheet.hasColumn("passed"); }

Sheet readSheet(const std::string& path, bool wantsVerdicts) {
  if (path == "-" || !os::isFileWithData(path)) return {};
  const std::string text = decodeText(readSource(path).bytes);
  const std::string record = pathOfRecord(path);
  Sheet sheet{{}, {}, separatorOfSheet(text), parseRows(decodeText(contentsOf(record)), ',', record)};
  const std::vector<Row> rows = parseRows(text, sheet.separator, path);
  if (rows.empty()) return sheet;
  const auto header = std::find_if(rows.begin(), rows.end(), hasNameColumn);
  sheet.titles.assign(rows.begin(), header);
  sheet.rows.assign(header, rows.end());
  if (sheet.rows.empty() || holdsVerdicts(sheet) != wantsVerdicts) {
    const char* const kind = wantsVerdicts ? "that --csv wrote" : "of scores, with a column \"name\"";
    throw UsageError(concat(path, " holds something else than a sheet ", kind, "; choose another file"));
  }
  for (Row& row : sheet.rows) row.resize(std::max(row.size(), header->size()));
  return sheet;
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

std::size_t Sheet::columnOf(const std::string& name) const {
  const auto isIt = [&](const std::string& cell) {
    return isSameName(asSpreadsheetKeepsIt(cell), asSpreadsheetKeepsIt(name));
  };
  return static_cast<std::size_t>(std::find_if(rows[0].begin(), rows[0].end(), isIt) - rows[0].begin());
}

Sheet readVerdicts(const std::string& path) { return readSheet(path, true); }
Sheet readScores(const std::string& path) { return readSheet(path, false); }

std::string asSpreadsheetKeepsIt(const std::string& cell) {
  std::string text = splitFields(cell, '\0').front();
  if (text.substr(0, 1) == "'") text.erase(0, 1);
  const std::optional<double> value = parseDecimal(replaced(text, ",", "."));
  if (!value) return text;
  text = std::to_string(*value);
  text.erase(text.find_last_not_of('0') + 1);
  return text.substr(0, text.size() - (text.back() == '.' ? 1 : 0));
}

// Exact names are found first. An older release named a student after the whole of their entry.
std::vector<std::size_t> rowsOfStudents(const std::vector<Student>& students, const Sheet& sheet) {
  std::vector<std::size_t> found(students.size());
  if (sheet.rows.empty()) return found;
  const std::size_t column = sheet.columnOf("name");
  const auto giveRows = [&](const std::function<bool(const std::string& cell, const Student&)>& matches) {
    for (std::size_t i = 0; i < students.size(); ++i) {
      for (std::size_t row = 1; row < sheet.rows.size() && found[i] == 0; ++row) {
        if (matches(sheet.rows[row][column], students[i]) && std::count(found.begin(), found.end(), row) == 0)
          found[i] = row;
      }
    }
  };
  giveRows([](const std::string& cell, const Student& student) { return cell == asSpreadsheetText(student.name); });
  giveRows([](const std::string& cell, const Student& student) {
    const std::filesystem::path& entry = student.entry;
    const bool isRenamed = entry.filename().u8string().find("_assignsubmission_") != std::string::npos;
    return isRenamed && (cell == entry.filename().u8string() || cell == entry.stem().u8string());
  });
  giveRows([](const std::string& cell, const Student& student) {
    return isSameName(asSpreadsheetKeepsIt(cell), asSpreadsheetKeepsIt(asSpreadsheetText(student.name)));
  });
  return found;
}

void writeSheet(const Sheet& sheet, const std::string& path, Output& output, std::vector<std::string>& notices) {
  if (const std::optional<std::string> notice = keepCopyUnlessUtf8(path)) notices.push_back(*notice);
  std::vector<Row> rows = sheet.titles;
  rows.insert(rows.end(), sheet.rows.begin(), sheet.rows.end());
  output.file().write(csvTable(rows, sheet.separator));
  output.finish();
  try {
    if (os::isFileWithData(path)) writeOutput(pathOfRecord(path), csvTable(sheet.record, ','));
  } catch (const Error& error) {
    notices.push_back(
        concat(error.what(), "; so the next run will take what this one wrote for your own, and keep it"));
  }
}

bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path) {
  return startsWith(file.extension().u8string(), kEndingOfCopy) &&
         isSameFile((file.parent_path() / file.stem()).u8string(), path);
}

}  // namespace common
