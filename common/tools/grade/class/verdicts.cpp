#include "common/tools/grade/class/verdicts.h"

namespace common {
namespace {

using Columns = std::vector<std::size_t>;

Row ourHeaderOf(const Gradebook& book) {
  Row header{"name", "language", "passed", "total"};
  for (const Test& test : book.tests) header.push_back(asSpreadsheetText(test.name));
  return header;
}

Row verdictRowOf(const Gradebook& book, const Student& student) {
  const Attempt& best = student.best;
  Row row{asSpreadsheetText(student.name), asSpreadsheetText(book.languageNameOf(student)),
          best.wasGraded() ? concat(best.results.passed()) : "", concat(book.tests.size())};
  for (std::size_t test = 0; test < book.tests.size(); ++test) {
    row.emplace_back(nameOf(best.build.isOk() ? best.results.ofTests[test]->outcome : best.build.outcome));
  }
  return row;
}

// A column that the row lacks gives an empty cell.
Row cellsOf(const Row& row, const Columns& columns) {
  Row cells;
  for (const std::size_t column : columns) cells.push_back(column < row.size() ? row[column] : "");
  return cells;
}

// The record has a line such as "column,deep" or "row,Anna" for each that we wrote.
bool isInRecord(const Sheet& sheet, const char* kind, const std::string& name) {
  return std::count(sheet.record.begin(), sheet.record.end(), Row{kind, asSpreadsheetKeepsIt(name)}) > 0;
}

// Those that are neither ours now, nor of a test that has been removed. They may have no name.
Columns teachersColumnsOf(const Sheet& sheet, const Columns& ours) {
  std::size_t width = 0;
  for (const Row& row : sheet.rows) width = std::max(width, row.size());
  Columns columns;
  for (std::size_t column = 0; column < width; ++column) {
    const bool wasOurs = isInRecord(sheet, "column", cellsOf(sheet.rows[0], {column}).front());
    if (!wasOurs && std::count(ours.begin(), ours.end(), column) == 0) columns.push_back(column);
  }
  return columns;
}

bool holdsTeachersWork(const Sheet& sheet, const Row& row, const Columns& teachers) {
  return !isInRecord(sheet, "row", row[sheet.columnOf("name")]) || cellsOf(row, teachers) != Row(teachers.size());
}

std::vector<Row> recordOf(const Row& header, const std::vector<Student>& students) {
  std::vector<Row> record;
  for (const std::string& name : header) record.push_back({"column", asSpreadsheetKeepsIt(name)});
  for (const Student& student : students)
    record.push_back({"row", asSpreadsheetKeepsIt(asSpreadsheetText(student.name))});
  return record;
}

Columns columnsNamed(const Sheet& sheet, const Row& names) {
  Columns columns;
  for (const std::string& name : names) columns.push_back(sheet.hasColumn(name) ? sheet.columnOf(name) : SIZE_MAX);
  return columns;
}

}  // namespace

Sheet verdictSheet(const Gradebook& book, Sheet earlier) {
  const Row header = ourHeaderOf(book);
  if (earlier.rows.empty()) earlier.rows = {header};
  Columns columns = columnsNamed(earlier, header);  // for each of the new sheet, its place in the earlier one
  const Columns teachers = teachersColumnsOf(earlier, columns);
  columns.insert(columns.end(), teachers.begin(), teachers.end());

  Sheet sheet{earlier.titles, {}, ',', recordOf(header, book.students)};
  const auto addRow = [&](const Row& old, const Row& ourCells) {
    sheet.rows.push_back(cellsOf(old, columns));
    std::copy(ourCells.begin(), ourCells.end(), sheet.rows.back().begin());
  };
  addRow(earlier.rows[0], header);
  const std::vector<std::size_t> rowOf = rowsOfStudents(book.students, earlier);
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    const Student& student = book.students[i];
    const Row old = rowOf[i] == 0 ? Row() : earlier.rows[rowOf[i]];
    if (student.isDone || !old.empty()) addRow(old, student.isDone ? verdictRowOf(book, student) : Row());
  }
  for (std::size_t row = 1; row < earlier.rows.size(); ++row) {
    const bool isInClass = std::count(rowOf.begin(), rowOf.end(), row) > 0;
    if (!isInClass && holdsTeachersWork(earlier, earlier.rows[row], teachers)) addRow(earlier.rows[row], {});
  }
  return sheet;
}

}  // namespace common
