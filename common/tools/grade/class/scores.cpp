#include "common/tools/grade/class/scores.h"

#include <cstdlib>

#include "common/tools/grade/class/sheet_record.h"

namespace common {
namespace {

bool isBlank(const std::string& cell) { return asSpreadsheetKeepsIt(cell).empty(); }
bool isSameValue(const std::string& first, const std::string& second) {
  return asSpreadsheetKeepsIt(first) == asSpreadsheetKeepsIt(second);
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

RowRecord recordOf(const Sheet& sheet, const Row& row) {
  return RowRecord(sheet.hasColumn(kRecordHeading) ? row[sheet.columnOf(kRecordHeading)] : "");
}

// The hidden file has a line such as "gridlock,Anna,70" for each cell.
void takeOverHiddenRecord(Sheet& sheet, const std::string& path) {
  sheet.addColumn(kRecordHeading, sheet.rows[0].size());
  for (const Row& line : readRows(pathOfHiddenRecord(path))) {
    const std::size_t row = line.size() == 3 ? sheet.rowsOf({line[1]}).front() : 0;
    if (row == 0) continue;
    RowRecord record(sheet.rows[row].back());
    record.set(line[0], line[2]);
    sheet.rows[row].back() = record.cell();
  }
}

// Those that a record names, wherever it stands, and those that go with a column of files or of notes.
std::set<std::string> headingsThatWereWritten(const Sheet& sheet) {
  std::set<std::string> headings;
  for (const Row& row : sheet.rows) {
    for (const std::string& cell : row) {
      const RowRecord record(cell);
      if (!record.has("total")) continue;
      headings.insert(kRecordHeading);
      for (const auto& [column, hash] : record.hashes()) headings.insert(column);
    }
  }
  headings.erase("student");
  for (const Row& names : namesOfPrograms()) {
    const std::string& problem = names.front();
    if (sheet.hasColumn(problem + " file") && sheet.hasColumn(problem + " note")) headings.insert({problem, "total"});
  }
  return headings;
}

class Scorer {
 public:
  Scorer(const Gradebook& book, Sheet& sheet) : book_(book), sheet_(sheet) {}

  std::vector<std::string> run() {
    if (!sheet_.hasColumn("total")) sheet_.addColumn("total", sheet_.columnOf(kRecordHeading));
    for (const std::string& column : {problem_, problem_ + " file", problem_ + " note"}) {
      if (!sheet_.hasColumn(column)) sheet_.addColumn(column, sheet_.columnOf("total"));
    }
    const std::vector<std::size_t> rowOf = sheet_.findOrAddRows(book_.students);
    for (std::size_t row = 1; row < sheet_.rows.size(); ++row) {
      const auto index = static_cast<std::size_t>(std::find(rowOf.begin(), rowOf.end(), row) - rowOf.begin());
      updateRow(sheet_.rows[row], index < rowOf.size() ? &book_.students[index] : nullptr);
    }
    return lines_;
  }

 private:
  std::string& cellOf(Row& row, const std::string& column) const { return row[sheet_.columnOf(column)]; }
  template <typename... Parts>
  void list(const Parts&... parts) {
    lines_.push_back(concat(name_, ": ", parts...));
  }

  // A row that is no student's of this run, and that we never wrote, is the teacher's own: a mean, or someone absent.
  void updateRow(Row& row, const Student* student) {
    name_ = cellOf(row, "name");
    record_ = recordOf(sheet_, row);
    if (student == nullptr && !isBlank(name_))
      lines_.push_back(concat("the sheet has a row for ", name_, ", who is not in the class's folder"));
    const bool isDone = student != nullptr && student->isDone;
    if (!isDone && !record_.has("total")) return;
    // With no record, a total is ours if it is the sum of its row, or was before the teacher changed our mark.
    Row withOurMark = row;
    if (isDone) cellOf(withOurMark, problem_) = book_.pointsTextOf(*student);
    const std::string& total = cellOf(row, "total");
    const bool isSum = isSameValue(total, totalOf(row)) || isSameValue(total, totalOf(withOurMark));
    if (isDone) setMark(*student, row);
    setTotal(row, isSum);
    cellOf(row, kRecordHeading) = record_.cell();
  }

  // Returns false, and leaves the cell, if it is the teacher's. It then stays theirs until they empty it. `looksOurs`
  // decides where there is no record.
  bool setUnlessChanged(Row& row, const std::string& column, const std::string& text, bool looksOurs) {
    std::string& cell = cellOf(row, column);
    const bool isOurs = isBlank(cell) || (record_.has(column) ? record_.says(column, cell) : looksOurs);
    record_.set(column, isOurs ? text : "");
    if (isOurs) cell = text;
    return isOurs;
  }

  void setMark(const Student& student, Row& row) {
    const std::string points = book_.pointsTextOf(student);
    const std::string ours = points.empty() ? "no mark" : points;
    const std::string before = cellOf(row, problem_);
    const std::string oldFile = cellOf(row, problem_ + " file");
    const bool looksOurs = !isBlank(oldFile) && isSameValue(before, points);  // a teacher's own roster names no file
    if (!setUnlessChanged(row, problem_, points, looksOurs) && valueOf(before) != valueOf(points)) {
      list("the sheet keeps ", inQuotes(before), ", and this run gives ", ours, "; empty the cell to take that");
    } else if (valueOf(before).value_or(0) > valueOf(points).value_or(0)) {
      list("this run lowered their mark from ", before, " to ", ours);
    }
    const std::string file = asSpreadsheetText(student.nameOf(student.best.source));
    const bool namesSource = languageOf(std::filesystem::u8path(oldFile), book_.options.languages) != nullptr;
    setUnlessChanged(row, problem_ + " file", file, isSameValue(oldFile, file) || (isBlank(before) && namesSource));
    setNote(student, row);
    record_.set("student", student.id);
  }

  void setNote(const Student& student, Row& row) {
    const std::string column = problem_ + " note";
    const Remark& nearMiss = student.best.nearMiss;
    std::string note = nearMiss.text.empty() ? "" : concat("nearly right: ", nearMiss.withAdvice(), ". ");
    note += student.hasMark ? book_.firstFailureOf(student.best).withAdvice() : "FAIL: " + doubtsOf(student);
    note = asSpreadsheetText(note);
    const std::string before = cellOf(row, column);
    const bool hadRecord = record_.has(column);
    if (!setUnlessChanged(row, column, note, isSameValue(before, note)) && !hadRecord)
      list("the sheet keeps the note ", inQuotes(before),
           ", which may be out of date; empty the cell to take this run's");
  }

  // A column of points is one that has a column for its note.
  std::vector<std::size_t> columnsOfPoints() const {
    const Row& header = sheet_.rows[0];
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (!isBlank(header[i]) && sheet_.hasColumn(header[i] + " note")) columns.push_back(i);
    }
    return columns;
  }

  // Empty if some work was not graded, or a mark is no number.
  std::string totalOf(const Row& row) const {
    double total = 0;
    for (const std::size_t column : columnsOfPoints()) {
      const bool hasNote = !row[sheet_.columnOf(sheet_.rows[0][column] + " note")].empty();
      if (isBlank(row[column]) && !hasNote) continue;
      const std::optional<double> value = valueOf(row[column]);
      if (!value) return "";
      total += *value;
    }
    return withDecimalMark(writePoints(total), sheet_.separator);
  }

  // A total that was the sum of its row is updated. Any other total was typed by the teacher, and stays.
  void setTotal(Row& row, bool wasSum) {
    for (const std::size_t column : columnsOfPoints()) {
      std::string& cell = row[column];
      if (valueOf(cell) && cell[0] != '=') cell = withDecimalMark(cell, sheet_.separator);
      if (!valueOf(cell) && !isBlank(cell))
        list("has no total, as ", inQuotes(cell), " under ", sheet_.rows[0][column], " is no number");
    }
    const std::string total = totalOf(row);
    const std::string& cell = cellOf(row, "total");
    if (!setUnlessChanged(row, "total", total, wasSum) && cell[0] != '=' && valueOf(cell) != valueOf(total))
      list("the sheet keeps the total ", inQuotes(cell), ", though the marks add up to ", total);
  }

  const Gradebook& book_;
  const std::string& problem_ = book_.problem.name;
  Sheet& sheet_;
  std::string name_;  // these two are of the row in hand
  RowRecord record_{""};
  std::vector<std::string> lines_;
};

}  // namespace

Sheet readScores(const std::string& path) {
  Sheet sheet = readSheet(path, SheetKind::kScores);
  const auto requireHeadings = [&] {
    for (const std::string& heading : headingsThatWereWritten(sheet)) {
      if (!sheet.hasColumn(heading))
        throw Error(concat(path, ": the heading ", inQuotes(heading),
                           " is gone; rename it back, or add it above an empty column"));
    }
  };
  requireHeadings();
  if (sheet.hasColumn(kRecordHeading)) return sheet;
  takeOverHiddenRecord(sheet, path);
  requireHeadings();
  return sheet;
}

void settleNames(std::vector<Student>& students, const Sheet& scores, const Sheet& verdicts) {
  const auto hasRow = [&](const std::string& name) {
    return scores.rowsOf({name})[0] + verdicts.rowsOf({name})[0] > 0;
  };
  std::multiset<std::string> names;
  for (Student& student : students) {
    // A row may have a longer name, from a run with a namesake or from an earlier release.
    const Row known{student.id + '_', student.entry.filename().u8string(), student.id, student.entry.stem().u8string()};
    const auto isTheirs = [&](const std::string& name) { return name.size() > student.name.size() && hasRow(name); };
    const auto longer = std::find_if(known.begin(), known.end(), isTheirs);
    if (longer != known.end()) student.name = *longer;
    names.insert(inLowerCase(student.name));
  }
  // Of namesakes, only the one whom its record names may have a row that is there already.
  std::set<std::string> taken;
  for (Student& student : students) {
    const std::string name = inLowerCase(student.name);
    const bool ownsRow = recordOf(scores, scores.rows[scores.rowsOf({student.name})[0]]).says("student", student.id);
    const bool mayBeAnothers = names.count(name) > 1 && hasRow(student.name) && !ownsRow;
    if (mayBeAnothers || taken.count(name) > 0) student.name = student.id;
    if (mayBeAnothers && inLowerCase(student.name) == name) student.name += '_';
    while (!taken.insert(inLowerCase(student.name)).second) student.name += '_';
  }
}

std::vector<std::string> addScores(const Gradebook& book, Sheet& sheet) { return Scorer(book, sheet).run(); }

}  // namespace common
