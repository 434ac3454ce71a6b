#include "common/toolkit/grade/sheet.h"

#include <cstdlib>

#include "common/csv.h"
#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/scratch.h"

namespace common {
namespace {

constexpr const char* kEndingOfCopy = ".original";

std::size_t columnOf(const Row& header, const std::string& name) {
  return static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin());
}

std::string withoutOuterSpaces(const std::string& cell) { return splitFields(cell, '\0').front(); }

// `column` is the last word of a name that its header must have.
Sheet readSheet(const std::string& path, const std::string& column, const char* option) {
  if (path == "-" || !os::isFileWithData(path)) return {};
  const std::string text = decodeText(readSource(path).bytes);
  const auto startsWithName = [](const Row& header) { return header[0] == "name"; };
  Sheet sheet{{}, separatorOf(text, startsWithName).value_or(',')};
  for (std::string_view rest = text; !rest.empty();) {
    const CsvRecord record =
        parseCsvRecord(rest, sheet.separator, sheet.rows.empty() ? Spaces::kDropped : Spaces::kKept);
    if (!record.fault.empty()) throw Error(concat(path, ": row ", sheet.rows.size() + 1, ": ", record.fault));
    sheet.rows.push_back(record.fields);
    rest.remove_prefix(std::min(record.size + 1, rest.size()));
  }
  if (sheet.rows.empty()) return sheet;
  const Row& header = sheet.rows[0];
  const auto isWanted = [&](const std::string& name) { return name.substr(name.rfind(' ') + 1) == column; };
  const bool isOurs = header[0] == "name" && std::any_of(header.begin(), header.end(), isWanted) &&
                      columnOf(header, "total") < header.size();
  if (!isOurs) throw UsageError(concat(path, " holds something that ", option, " did not write; choose another file"));
  for (Row& row : sheet.rows) row.resize(std::max(row.size(), header.size()));
  return sheet;
}

// For each student, their row, or 0. A spreadsheet may drop the spaces around a name, but exact names are found first.
std::vector<std::size_t> rowsOfStudents(const Gradebook& book, const std::vector<Row>& rows) {
  std::vector<std::size_t> found(book.students.size());
  const auto findFreeRow = [&](const std::string& name, bool isExact) -> std::size_t {
    for (std::size_t row = 1; row < rows.size(); ++row) {
      const bool matches =
          isExact ? rows[row][0] == name : withoutOuterSpaces(rows[row][0]) == withoutOuterSpaces(name);
      if (matches && std::count(found.begin(), found.end(), row) == 0) return row;
    }
    return 0;
  };
  for (const bool isExact : {true, false}) {
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (found[i] == 0) found[i] = findFreeRow(asSpreadsheetText(book.students[i].name), isExact);
    }
  }
  return found;
}

// A number with either decimal mark, or a sum such as =50+40.
std::optional<double> valueOf(const std::string& cell) {
  const std::string text = replaced(replaced(cell, " ", ""), ",", ".");
  const bool isFormula = text.substr(0, 1) == "=";
  const char* next = text.c_str() + (isFormula ? 1 : 0);
  if (std::string_view(next).find_first_not_of("0123456789.+-") != std::string_view::npos) return std::nullopt;
  double sum = 0;
  do {
    char* end = nullptr;
    sum += std::strtod(next, &end);
    if (end == next) return std::nullopt;
    next = end;
  } while (isFormula && (*next == '+' || *next == '-'));
  return *next == '\0' ? std::optional(sum) : std::nullopt;
}

// Where commas do not separate, a spreadsheet wants them in numbers.
std::string withDecimalMark(const std::string& number, char separator) {
  return separator == ';' ? replaced(number, ".", ",") : replaced(number, ",", ".");
}

class Scorer {
 public:
  Scorer(const Gradebook& book, Sheet& sheet) : book_(book), rows_(sheet.rows), separator_(sheet.separator) {}

  std::vector<std::string> run() {
    if (rows_.empty()) rows_ = {{"name", "total"}};
    for (const char* suffix : {"", " file", " note"}) addColumn(book_.problem.name + suffix);
    const std::vector<std::size_t> rowOf = rowsOfStudents(book_, rows_);
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      if (rows_[row][0].empty() || std::count(rowOf.begin(), rowOf.end(), row) > 0) continue;
      lines_.push_back(concat("the sheet has a row for ", rows_[row][0], ", who is not in the class's folder"));
    }
    for (std::size_t i = 0; i < rowOf.size(); ++i) {
      const Student& student = book_.students[i];
      if (student.isDone) setMark(student, rowOf[i] == 0 ? addRow(student) : rows_[rowOf[i]]);
    }
    for (std::size_t row = 1; row < rows_.size(); ++row) setTotal(rows_[row]);
    return lines_;
  }

 private:
  std::string& cellOf(Row& row, const std::string& column) const { return row[columnOf(rows_[0], column)]; }

  void addColumn(const std::string& name) {
    if (columnOf(rows_[0], name) < rows_[0].size()) return;
    const std::size_t total = columnOf(rows_[0], "total");
    for (Row& row : rows_) row.emplace(row.begin() + static_cast<std::ptrdiff_t>(total));
    rows_[0][total] = name;
  }

  Row& addRow(const Student& student) {
    rows_.emplace_back(rows_[0].size());
    rows_.back()[0] = asSpreadsheetText(student.name);
    return rows_.back();
  }

  void setMark(const Student& student, Row& row) {
    const Attempt& best = student.best;
    const std::string& problem = book_.problem.name;
    const std::string points = book_.pointsTextOf(best);
    const std::string before = cellOf(row, problem);
    const bool isLowered = valueOf(before).value_or(0) > valueOf(points).value_or(0);
    const bool replacesWords = !withoutOuterSpaces(before).empty() && !valueOf(before);
    if (isLowered || replacesWords) {
      lines_.push_back(concat(student.name, ": this run ", isLowered ? "lowered" : "changed", " their mark from ",
                              before, " to ", points.empty() ? "none" : points));
    }
    cellOf(row, problem) = points;
    cellOf(row, problem + " file") = asSpreadsheetText(student.nameOf(best.source));
    const std::string advice = best.advice.empty() ? "" : concat("nearly right: ", best.advice, ". ");
    cellOf(row, problem + " note") = asSpreadsheetText(advice + book_.firstFailureOf(best));
  }

  // A column of points is one that has a column for its note. Work that was not graded leaves no total.
  void setTotal(Row& row) {
    const Row& header = rows_[0];
    double total = 0;
    bool isKnown = true;
    for (std::size_t i = 0; i < header.size(); ++i) {
      const std::size_t note = columnOf(header, header[i] + " note");
      if (note == header.size()) continue;
      const std::optional<double> value = pointsIn(row, i, note);
      total += value.value_or(0);
      isKnown = isKnown && value;
    }
    std::string& cell = cellOf(row, "total");
    const bool isTeachers = row[0].empty() || (!cell.empty() && (cell[0] == '=' || !valueOf(cell)));
    if (!isTeachers) cell = isKnown ? withDecimalMark(writePoints(total), separator_) : "";
  }

  std::optional<double> pointsIn(Row& row, std::size_t column, std::size_t noteColumn) {
    std::string& cell = row[column];
    if (withoutOuterSpaces(cell).empty()) return row[noteColumn].empty() ? std::optional(0.0) : std::nullopt;
    const std::optional<double> value = valueOf(cell);
    if (value && cell[0] != '=') cell = withDecimalMark(cell, separator_);
    if (!value && !row[0].empty()) {
      lines_.push_back(
          concat(row[0], ": has no total, as ", inQuotes(cell), " under ", rows_[0][column], " is no number"));
    }
    return value;
  }

  const Gradebook& book_;
  std::vector<Row>& rows_;
  char separator_;
  std::vector<std::string> lines_;
};

Row verdictRowOf(const Gradebook& book, const Student& student) {
  const Attempt& best = student.best;
  Row row{asSpreadsheetText(student.name), asSpreadsheetText(book.languageNameOf(student)),
          best.wasGraded() ? concat(best.results.passed()) : "", concat(book.tests.size())};
  for (std::size_t test = 0; test < book.tests.size(); ++test) {
    row.emplace_back(nameOf(best.build.isOk() ? best.results.ofTests[test]->outcome : best.build.outcome));
  }
  return row;
}

}  // namespace

Sheet readVerdicts(const std::string& path) { return readSheet(path, "language", "--csv"); }
Sheet readScores(const std::string& path) { return readSheet(path, "note", "--scores"); }

std::vector<Row> verdictRows(const Gradebook& book, const Sheet& earlier) {
  Row header{"name", "language", "passed", "total"};
  for (const Test& test : book.tests) header.push_back(asSpreadsheetText(test.name));
  std::vector<Row> rows{header};
  const std::vector<std::size_t> earlierRowOf = rowsOfStudents(book, earlier.rows);
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    if (book.students[i].isDone) rows.push_back(verdictRowOf(book, book.students[i]));
    if (book.students[i].isDone || earlierRowOf[i] == 0) continue;
    rows.emplace_back();
    for (const std::string& name : header) {
      const std::size_t column = columnOf(earlier.rows[0], name);
      rows.back().push_back(column < earlier.rows[0].size() ? earlier.rows[earlierRowOf[i]][column] : "");
    }
  }
  return rows;
}

std::vector<std::string> addScores(const Gradebook& book, Sheet& sheet) { return Scorer(book, sheet).run(); }

void keepCopyUnlessUtf8(const std::string& path) {
  const std::string bytes = contentsOf(path);
  if (isValidUtf8(bytes)) return;
  std::string copy = path + kEndingOfCopy;
  for (int number = 2; exists(copy) && contentsOf(copy) != bytes; ++number)
    copy = concat(path, kEndingOfCopy, '-', number);
  writeOutput(copy, bytes);
  os::report(
      concat(path, ": note: it was not UTF-8, so it is kept as it was in ", copy, "; check the names in the new one"));
}

bool isCopyOfSheet(const std::filesystem::path& file, const std::string& path) {
  return file.extension().u8string().rfind(kEndingOfCopy, 0) == 0 &&
         isSameFile((file.parent_path() / file.stem()).u8string(), path);
}

}  // namespace common
