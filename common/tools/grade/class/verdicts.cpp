// The sheet of --csv: a row for each student, with a verdict for each test.
#include "common/tools/grade/class/sheet.h"

namespace common {
namespace {

Row verdictsOf(const Gradebook& book, const Student& student) {
  const Attempt& best = student.best;
  Row cells{asSpreadsheetText(student.name), asSpreadsheetText(book.languageNameOf(student)),
            student.hasMark ? concat(best.results.passed()) : "", concat(book.tests.size())};
  for (std::size_t test = 0; test < book.tests.size(); ++test) {
    const Outcome outcome = best.results.ofTests.empty() ? best.build.outcome : best.results.ofTests[test]->outcome;
    cells.emplace_back(nameOf(student.hasMark ? outcome : Outcome::kFail));
  }
  return cells;
}

}  // namespace

void addVerdicts(const Gradebook& book, Sheet& sheet) {
  Row headings{"name", "language", "passed", "total"};
  for (const Test& test : book.tests) headings.push_back(test.name);
  const std::size_t width = sheet.rows[0].size();
  std::vector<std::size_t> columns = placesOf(headings, sheet.rows[0]);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    // The teacher's column "Bonus" is not that of the test "bonus".
    const std::string cell = columns[i] < width ? asSpreadsheetKeepsIt(sheet.rows[0][columns[i]]) : "";
    const bool isTest = i + book.tests.size() >= headings.size();
    if (columns[i] < width && (!isTest || cell == asSpreadsheetKeepsIt(headings[i]))) continue;
    columns[i] = sheet.rows[0].size();
    sheet.addColumn(asSpreadsheetText(headings[i]), columns[i]);
  }
  const std::vector<std::size_t> rows = sheet.findOrAddRows(book.students);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!book.students[i].isDone) continue;
    const Row cells = verdictsOf(book, book.students[i]);
    for (std::size_t cell = 1; cell < cells.size(); ++cell) sheet.rows[rows[i]][columns[cell]] = cells[cell];
  }
}

}  // namespace common
