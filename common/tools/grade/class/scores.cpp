#include "common/tools/grade/class/scores.h"

#include <cstdlib>
#include <utility>

#include "common/tools/grade/class/sheet.h"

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

bool startsAsOurNote(const std::string& note) {
  const Row starts{"WA on ", "PE on ", "TL on ", "ML on ", "RE on ", "CE: ", "FAIL: ", "nearly right: "};
  return std::any_of(starts.begin(), starts.end(), [&](const std::string& start) { return startsWith(note, start); });
}

// Where commas do not separate, a spreadsheet wants them in numbers.
std::string withDecimalMark(const std::string& number, char separator) {
  return separator == ';' ? replaced(number, ".", ",") : replaced(number, ",", ".");
}

// What we last wrote, by the column and the student's name. It is empty for a cell that the teacher has taken over.
using WrittenCells = std::map<std::pair<std::string, std::string>, std::string>;

class Scorer {
 public:
  Scorer(const Gradebook& book, Sheet& sheet, WrittenCells& written) : book_(book), sheet_(sheet), written_(written) {}

  std::vector<std::string> run() {
    if (rows_.empty()) rows_ = {{"name"}};
    addColumn("total", rows_[0].size());
    for (const char* suffix : {"", " file", " note"}) addColumn(book_.problem.name + suffix, sheet_.columnOf("total"));
    const std::vector<std::size_t> rowOf = rowsOfStudents(book_.students, sheet_);
    listRowsOfNobody(rowOf);
    std::vector<Row> before = rows_;
    for (std::size_t i = 0; i < rowOf.size(); ++i) {
      const Student& student = book_.students[i];
      if (!student.isDone) continue;
      if (rowOf[i] != 0 && !lastTotalOf(rows_[rowOf[i]])) before[rowOf[i]] = rowWithOurTotal(student, rows_[rowOf[i]]);
      setMark(student, rowOf[i] == 0 ? addRow(student) : rows_[rowOf[i]]);
    }
    for (std::size_t row = 1; row < rows_.size(); ++row)
      setTotal(rows_[row], row < before.size() ? before[row] : rows_[row]);
    return lines_;
  }

 private:
  std::string& cellOf(Row& row, const std::string& column) const { return row[sheet_.columnOf(column)]; }
  const std::string& nameIn(const Row& row) const { return row[sheet_.columnOf("name")]; }

  void addColumn(const std::string& name, std::size_t place) {
    if (sheet_.hasColumn(name)) return;
    for (Row& row : rows_) row.emplace(row.begin() + static_cast<std::ptrdiff_t>(place));
    rows_[0][place] = name;
  }

  void listRowsOfNobody(const std::vector<std::size_t>& rowOf) {
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      if (nameIn(rows_[row]).empty() || std::count(rowOf.begin(), rowOf.end(), row) > 0) continue;
      lines_.push_back(concat("the sheet has a row for ", nameIn(rows_[row]), ", who is not in the class's folder"));
    }
  }

  Row& addRow(const Student& student) {
    rows_.emplace_back(rows_[0].size());
    cellOf(rows_.back(), "name") = asSpreadsheetText(student.name);
    return rows_.back();
  }

  std::optional<std::string> lastTotalOf(const Row& row) const {
    const auto last = written_.find({"total", asSpreadsheetKeepsIt(nameIn(row))});
    return last == written_.end() ? std::nullopt : std::optional(last->second);
  }

  // For a sheet with no record. Say that we wrote the mark 70 and the total 70, and the teacher made the mark 90. That
  // total is still ours to update, which shows when our mark is put back in the row.
  Row rowWithOurTotal(const Student& student, const Row& row) const {
    Row withOurMark = row;
    cellOf(withOurMark, book_.problem.name) = book_.pointsTextOf(student.best);
    return isSameValue(row[sheet_.columnOf("total")], totalOf(withOurMark)) ? withOurMark : row;
  }

  // Returns false, and leaves the cell, if it is the teacher's. It then stays theirs until they empty it. `looksOurs`
  // decides where there is no record.
  bool setUnlessChanged(Row& row, const std::string& column, const std::string& name, const std::string& text,
                        bool looksOurs) {
    std::string& cell = cellOf(row, column);
    const auto last = written_.find({column, name});
    const bool isOurs = isBlank(cell) || (last == written_.end() ? looksOurs : isSameValue(cell, last->second));
    written_[{column, name}] = isOurs ? text : "";
    if (isOurs) cell = text;
    return isOurs;
  }

  void setMark(const Student& student, Row& row) {
    const Attempt& best = student.best;
    const std::string& problem = book_.problem.name;
    const std::string name = asSpreadsheetText(student.name);
    const std::string points = book_.pointsTextOf(best);
    const std::string ours = points.empty() ? "no mark" : points;
    const std::string before = cellOf(row, problem);
    const std::string oldFile = cellOf(row, problem + " file");
    const bool looksOurs = !isBlank(oldFile) && isSameValue(before, points);  // a teacher's own roster names no file
    if (!setUnlessChanged(row, problem, name, points, looksOurs) && valueOf(before) != valueOf(points)) {
      lines_.push_back(concat(student.name, ": the sheet keeps ", inQuotes(before), ", and this run gives ", ours,
                              "; empty the cell to take that"));
    } else if (valueOf(before).value_or(0) > valueOf(points).value_or(0)) {
      lines_.push_back(concat(student.name, ": this run lowered their mark from ", before, " to ", ours));
    }
    const bool namesSource = languageOf(std::filesystem::u8path(oldFile), book_.options.languages) != nullptr;
    setUnlessChanged(row, problem + " file", name, asSpreadsheetText(student.nameOf(best.source)), namesSource);
    setNote(student, row);
  }

  void setNote(const Student& student, Row& row) {
    const std::string column = book_.problem.name + " note";
    const std::string advice = student.best.advice.empty() ? "" : concat("nearly right: ", student.best.advice, ". ");
    const std::string note = asSpreadsheetText(advice + book_.firstFailureOf(student.best));
    const std::string before = cellOf(row, column);
    if (setUnlessChanged(row, column, asSpreadsheetText(student.name), note, isSameValue(before, note))) return;
    if (!startsAsOurNote(before) || (!note.empty() && startsWith(before, note))) return;
    lines_.push_back(concat(student.name, ": the sheet keeps the note ", inQuotes(before),
                            ", which may be out of date; empty the cell to take this run's"));
  }

  // A column of points is one that has a column for its note.
  std::vector<std::size_t> columnsOfPoints() const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < rows_[0].size(); ++i) {
      if (!isBlank(rows_[0][i]) && sheet_.hasColumn(rows_[0][i] + " note")) columns.push_back(i);
    }
    return columns;
  }

  // Empty if some work was not graded, or a mark is no number.
  std::string totalOf(const Row& row) const {
    double total = 0;
    for (const std::size_t column : columnsOfPoints()) {
      const bool hasNote = !row[sheet_.columnOf(rows_[0][column] + " note")].empty();
      if (isBlank(row[column]) && !hasNote) continue;
      const std::optional<double> value = valueOf(row[column]);
      if (!value) return "";
      total += *value;
    }
    return withDecimalMark(writePoints(total), sheet_.separator);
  }

  // A total that was the sum of its row is updated. Any other total was typed by the teacher, and stays.
  void setTotal(Row& row, const Row& before) {
    const std::string name = nameIn(row);
    if (name.empty()) return;
    for (const std::size_t column : columnsOfPoints()) {
      std::string& cell = row[column];
      if (valueOf(cell) && cell[0] != '=') cell = withDecimalMark(cell, sheet_.separator);
      if (!valueOf(cell) && !isBlank(cell))
        lines_.push_back(
            concat(name, ": has no total, as ", inQuotes(cell), " under ", rows_[0][column], " is no number"));
    }
    std::string& cell = cellOf(row, "total");
    const bool isTeachers = lastTotalOf(row) == "";
    if (!isTeachers && isSameValue(cell, totalOf(before))) cell.clear();
    const std::string total = totalOf(row);
    const bool isSet = setUnlessChanged(row, "total", asSpreadsheetKeepsIt(name), total, false);
    if (!isSet && cell[0] != '=' && valueOf(cell) != valueOf(total))
      lines_.push_back(
          concat(name, ": the sheet keeps the total ", inQuotes(cell), ", though the marks add up to ", total));
  }

  const Gradebook& book_;
  Sheet& sheet_;
  std::vector<Row>& rows_ = sheet_.rows;
  WrittenCells& written_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> writeScores(const Gradebook& book, const std::string& path, std::optional<char> separator,
                                     Output& output) {
  Sheet sheet = readScores(path);
  sheet.separator = separator.value_or(sheet.separator);
  WrittenCells written;
  for (const Row& row : std::exchange(sheet.record, {})) {
    if (row.size() == 3) written[{row[0], row[1]}] = row[2];
  }
  std::vector<std::string> lines = Scorer(book, sheet, written).run();
  for (const auto& [place, text] : written) sheet.record.push_back({place.first, place.second, text});
  writeSheet(sheet, path, output, lines);
  return lines;
}

}  // namespace common
