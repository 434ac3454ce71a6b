#include "common/tools/grade/class/gradebook.h"

#include "common/tools/cli/table.h"

namespace common {

std::string Gradebook::languageNameOf(const Student& student) const {
  const Language* language = languageOf(student.best.source, options.languages);
  return language == nullptr ? "" : language->name;
}

std::string Gradebook::pointsTextOf(const Student& student) const {
  return student.hasMark ? writePoints(pointsOf(groups, student.best.results)) : "";
}

Remark Gradebook::firstFailureOf(const Attempt& attempt) const {
  const TestResult& build = attempt.build;
  if (!build.isOk()) return {concat(nameOf(build.outcome), ": ", build.message), build.advice};
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!attempt.results.fails(i)) continue;
    const TestResult& result = *attempt.results.ofTests[i];
    return {concat(nameOf(result.outcome), " on ", tests[i].name, ": ", result.message), result.advice};
  }
  return {};
}

std::string doubtsOf(const Student& student) {
  constexpr std::size_t kMaxShown = 3;
  std::string text;
  for (std::size_t i = 0; i < std::min(student.doubts.size(), kMaxShown); ++i)
    text += concat(i == 0 ? "" : ". ", student.doubts[i].withAdvice());
  return student.doubts.size() > kMaxShown ? concat(text, ". And ", student.doubts.size() - kMaxShown, " more") : text;
}

std::size_t Gradebook::countFullMarks() const {
  const auto isFull = [&](const Student& student) { return student.best.results.passed() == tests.size(); };
  return static_cast<std::size_t>(std::count_if(students.begin(), students.end(), isFull));
}

std::string Gradebook::marksTable(std::size_t columns) const {
  std::vector<Row> rows{{"name", "language", "passed", "first failure", "points", "file"}};
  for (const Student& student : students) {
    const Attempt& best = student.best;
    const std::string passed = student.hasMark ? concat(best.results.passed(), '/', tests.size()) : "";
    const std::string failure = student.hasMark ? firstFailureOf(best).withAdvice() : "not graded";
    rows.push_back(
        {student.name, languageNameOf(student), passed, failure, pointsTextOf(student), student.nameOf(best.source)});
  }
  return concat(alignedTable(rows, columns), countFullMarks(), " of ", students.size(), " passed every test\n");
}

}  // namespace common
