#include "common/tools/grade/class/gradebook.h"

#include "common/tools/cli/table.h"

namespace common {

std::string Gradebook::languageNameOf(const Student& student) const {
  const Language* language = languageOf(student.best.source, options.languages);
  return language == nullptr ? "" : language->name;
}

std::string Gradebook::pointsTextOf(const Attempt& attempt) const {
  return attempt.wasGraded() ? writePoints(pointsOf(groups, attempt.results)) : "";
}

std::string Gradebook::firstFailureOf(const Attempt& attempt) const {
  if (!attempt.build.isOk()) return concat(nameOf(attempt.build.outcome), ": ", attempt.build.message);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!attempt.results.fails(i)) continue;
    const TestResult& result = *attempt.results.ofTests[i];
    return concat(nameOf(result.outcome), " on ", tests[i].name, ": ", result.message);
  }
  return "";
}

bool Gradebook::mayHaveNoSolution(const Student& student) const {
  const Attempt& best = student.best;
  return best.build.isOk() && best.nearness == Nearness::kNothing && best.advice.empty() &&
         pointsOf(groups, best.results) == 0;
}

std::size_t Gradebook::countFullMarks() const {
  const auto isFull = [&](const Student& student) { return student.best.results.passed() == tests.size(); };
  return static_cast<std::size_t>(std::count_if(students.begin(), students.end(), isFull));
}

std::string Gradebook::marksTable(std::size_t columns) const {
  std::vector<Row> rows{{"name", "language", "passed", "first failure", "points", "file"}};
  for (const Student& student : students) {
    const Attempt& best = student.best;
    const std::string passed = best.wasGraded() ? concat(best.results.passed(), '/', tests.size()) : "";
    const std::string failure = best.wasGraded() ? firstFailureOf(best) : "not graded";
    rows.push_back(
        {student.name, languageNameOf(student), passed, failure, pointsTextOf(best), student.nameOf(best.source)});
  }
  return concat(alignedTable(rows, columns), countFullMarks(), " of ", students.size(), " passed every test\n");
}

}  // namespace common
