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

// Every row that we wrote has one.
std::optional<std::uint64_t> totalIn(const Sheet& sheet, const Row& row) {
  return parseNumber(cellsOf(row, {sheet.columnOf("total")}).front());
}

bool hasOnlyVerdicts(const Sheet& sheet, std::size_t column) {
  bool hasVerdict = false;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    const std::string cell = cellsOf(sheet.rows[row], {column}).front();
    if (cell.empty()) continue;
    if (!hasPart(" OK WA PE FAIL TL ML RE CE ", concat(' ', cell, ' '))) return false;
    hasVerdict = true;
  }
  return hasVerdict;
}

// Those that are neither ours nor of a test that has been removed. They may have no name. The teacher may write OK and
// FAIL too, so a column is taken for a test's only if there are as many such columns as the total says.
Columns teachersColumnsOf(const Sheet& sheet, const Columns& ours) {
  std::size_t width = 0;
  for (const Row& row : sheet.rows) width = std::max(width, row.size());
  std::size_t withVerdicts = 0;
  for (std::size_t column = 0; column < width; ++column) withVerdicts += hasOnlyVerdicts(sheet, column) ? 1U : 0U;
  const bool areAllTests = withVerdicts > 0 && totalIn(sheet, sheet.rows[1]) == withVerdicts;
  Columns columns;
  for (std::size_t column = 0; column < width; ++column) {
    const bool isOurs = std::count(ours.begin(), ours.end(), column) > 0;
    if (!isOurs && !(areAllTests && hasOnlyVerdicts(sheet, column))) columns.push_back(column);
  }
  return columns;
}

}  // namespace

Sheet verdictSheet(const Gradebook& book, Sheet earlier) {
  const Row header = ourHeaderOf(book);
  if (earlier.rows.empty()) earlier.rows = {header};
  Columns columns;  // for each of the new sheet, its place in the earlier one
  for (const std::string& name : header) columns.push_back(earlier.hasColumn(name) ? earlier.columnOf(name) : SIZE_MAX);
  const Columns teachers = teachersColumnsOf(earlier, columns);
  columns.insert(columns.end(), teachers.begin(), teachers.end());

  Sheet sheet{earlier.titles};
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
    const Row& old = earlier.rows[row];
    const bool hasTeachersWork = !totalIn(earlier, old) || cellsOf(old, teachers) != Row(teachers.size());
    if (!isInClass && hasTeachersWork) addRow(old, {});
  }
  return sheet;
}

}  // namespace common
