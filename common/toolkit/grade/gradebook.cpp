#include "common/toolkit/grade/gradebook.h"

#include <set>

#include "common/toolkit/cli/csv.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/grade/printer.h"

namespace common {
namespace {

namespace fs = std::filesystem;

bool wasGraded(const StudentResult& graded) { return graded.build.outcome != Outcome::kFail; }
std::string languageNameOf(const Student& student) { return student.language == nullptr ? "" : student.language->name; }

std::string summaryOf(const StudentResult& graded, const std::vector<Test>& tests) {
  if (!wasGraded(graded)) return "not graded";
  if (!graded.build.isOk()) return "CE: " + graded.build.message;
  const std::optional<std::size_t> first = graded.firstFailure();
  if (!first) return "";
  return concat(nameOf(graded.results[*first].outcome), " on ", tests[*first].name, ": ",
                graded.results[*first].message);
}

std::string reportOf(const Student& student, const StudentResult& graded, const std::vector<Test>& tests) {
  constexpr std::size_t kMaxLines = 1 << 20;
  std::string text = printable(student.name) + ": ";
  if (!graded.build.isOk())
    return concat(text, printable(summaryOf(graded, tests)), "\n\n", quotedLines(graded.build.errors, kMaxLines));
  text += concat("passed ", graded.passed(), " of ", tests.size(), "\n\n");
  std::size_t nameWidth = 0;
  for (const Test& test : tests) nameWidth = std::max(nameWidth, widthOf(test.name));
  std::set<std::string_view> said{""};
  std::string errors;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const TestResult& result = graded.results[i];
    text += lineOf(tests[i].name, nameWidth, result);
    if (result.isOk() || !said.insert(result.errors).second) continue;
    errors +=
        concat("\nOn ", printable(tests[i].name), ", your solution said:\n", quotedLines(result.errors, kMaxLines));
  }
  if (const std::optional<std::size_t> first = graded.firstFailure()) {
    text += concat("\nThe first test that it failed is ", printable(tests[*first].name),
                   ". You have the test in failed.in,\n",
                   "your answer in failed.got, a right answer in failed.ans, and a picture in failed.svg.\n");
  }
  return concat(text, graded.advice.empty() ? "" : concat("\nNote: ", printable(graded.advice), ".\n"), errors);
}

}  // namespace

std::size_t Gradebook::fullMarks() const {
  return static_cast<std::size_t>(std::count_if(
      marks.begin(), marks.end(), [&](const StudentResult& graded) { return graded.passed() == tests.size(); }));
}

std::vector<std::string> Gradebook::notes() const {
  std::vector<std::string> notes;
  std::map<std::string, std::size_t> ungraded;
  for (const Test& test : tests) {
    if (!test.fault.empty()) notes.push_back(concat("nobody can pass the test ", test.name, ": ", test.fault));
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!wasGraded(marks[i])) ++ungraded[marks[i].build.message];
    if (!marks[i].advice.empty()) notes.push_back(concat(students[i].name, ": ", marks[i].advice));
  }
  for (const auto& [cause, count] : ungraded)
    notes.push_back(concat(cause, "; ", pluralized(count, "student"), " not graded, through no fault of theirs"));
  return notes;
}

std::string Gradebook::table(std::size_t columns) const {
  std::vector<Row> rows{{"name", "language", "passed", "first failure"}};
  for (std::size_t i = 0; i < students.size(); ++i) {
    rows.push_back({students[i].name, languageNameOf(students[i]),
                    wasGraded(marks[i]) ? concat(marks[i].passed(), '/', tests.size()) : "",
                    summaryOf(marks[i], tests)});
  }
  return concat(alignedTable(rows, columns), fullMarks(), " of ", students.size(), " passed every test\n");
}

std::string Gradebook::csv() const {
  std::vector<Row> rows{{"name", "language", "passed", "total"}};
  for (const Test& test : tests) rows.front().push_back(test.name);
  for (std::size_t i = 0; i < students.size(); ++i) {
    const StudentResult& graded = marks[i];
    rows.push_back({students[i].name, languageNameOf(students[i]), wasGraded(graded) ? concat(graded.passed()) : "",
                    concat(tests.size())});
    for (std::size_t test = 0; test < tests.size(); ++test) {
      rows.back().emplace_back(nameOf(graded.build.isOk() ? graded.results[test].outcome : graded.build.outcome));
    }
  }
  return csvTable(rows);
}

void Gradebook::writeReports(const std::string& folder) const {
  for (std::size_t i = 0; i < students.size(); ++i) {
    const fs::path theirs = fs::u8path(folder) / fs::u8path(students[i].name);
    makeFolder(theirs);
    const auto write = [&](const char* name, const std::string& bytes) {
      writeOutput((theirs / name).u8string(), bytes);
    };
    write("report.txt", reportOf(students[i], marks[i], tests));
    std::error_code ignored;  // an earlier run may have left these
    for (const char* name : {"failed.in", "failed.got", "failed.ans", "failed.svg"}) fs::remove(theirs / name, ignored);
    const std::optional<std::size_t> first = marks[i].firstFailure();
    if (!first) continue;
    const std::string& test = tests[*first].text;
    const TestResult& result = marks[i].results[*first];
    write("failed.in", test);
    write("failed.got", result.answer);
    write("failed.ans", problem.solve(test));
    try {
      write("failed.svg", problem.draw(test, result.hasAnswer() ? std::optional(result.answer) : std::nullopt));
    } catch (const Error& error) {
      os::report(error.what());  // a test that is too large to draw must not stop the other reports
    }
  }
}

void makeFolder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw Error(concat(folder.u8string(), ": cannot make this folder: ", inLowerCase(failure.message())));
}

}  // namespace common
