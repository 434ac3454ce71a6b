// A student's report.
#include "common/io/output.h"
#include "common/tools/cli/table.h"
#include "common/tools/grade/class/gradebook.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxLinesOfErrors = 1 << 20;

std::string headOf(const Gradebook& book, const Student& student) {
  const Attempt& best = student.best;
  std::string mark = best.build.isOk() ? concat("passed ", best.results.passed(), " of ", book.tests.size())
                                       : book.firstFailureOf(best).text;
  if (!student.hasMark) mark = "no mark yet";
  std::string text = concat(printable(concat(student.name, ": ", mark)), "\nProblem: ", book.problem.name, '\n');
  if (!best.source.empty()) text += concat("File: ", printable(student.nameOf(best.source)), '\n');
  if (student.hasMark) text += concat("Points: ", book.pointsTextOf(student), '\n');
  if (best.hasRun()) text += concat("Peak memory: ", best.results.peakMemory(), '\n');
  if (!best.nearMiss.text.empty()) text += concat("\nNearly right: ", printable(best.nearMiss.text), ".\n");
  if (!student.doubts.empty()) text += "\nThis work did not run on your teacher's computer:\n";
  for (const Remark& doubt : student.doubts) text += concat("  ", printable(doubt.text), '\n');
  return text;
}

std::string sourcesTriedBy(const Gradebook& book, const Student& student) {
  std::string text;
  for (const Attempt& attempt : student.attempts) {
    const bool isBest = attempt.source == student.best.source;
    const std::string failure = book.firstFailureOf(attempt).text;
    std::string line = concat(student.nameOf(attempt.source), ": ", failure.empty() ? "every test passed" : failure);
    if (isBest && student.hasMark) line += " (this one counts)";
    text += concat("  ", printable(line), '\n');
  }
  if (std::count(text.begin(), text.end(), '\n') < 2) return "";
  return "\nThese files were tried, and the best one counts:\n" + text;
}

// What the solution printed on standard error. The test in failed.in comes first, and no text is quoted twice.
std::string errorTextsOf(const Gradebook& book, const Results& results) {
  std::set<std::string_view> said{""};
  std::string text;
  const auto quote = [&](const std::string& place, const TestResult& result) {
    if (said.insert(result.errors).second)
      text +=
          concat("\nOn ", printable(place), ", your solution said:\n", quotedLines(result.errors, kMaxLinesOfErrors));
  };
  if (results.failedTest) quote(results.failedTest->name, results.failure);
  for (std::size_t i = 0; i < results.ofTests.size(); ++i)
    quote("another test, " + book.tests[i].name, *results.ofTests[i]);
  return text;
}

std::string testsOf(const Gradebook& book, const Results& results) {
  std::vector<std::string> names;
  std::size_t nameWidth = 0;
  for (const Test& test : book.tests) {
    names.push_back(test.name);
    nameWidth = std::max(nameWidth, widthOf(test.name));
  }
  std::string text = describeGroups(book.groups, results, names);
  if (!text.empty()) text += '\n';
  for (std::size_t i = 0; i < results.ofTests.size(); ++i) {
    TestResult result = *results.ofTests[i];
    result.advice.clear();
    if (!book.tests[i].fault.empty()) result.message = "this test is faulty, and does not count";
    text += lineOf(names[i], nameWidth, result);
  }
  if (results.failedTest) {
    text += concat("\nA test that it failed is ", printable(results.failedTest->name),
                   ". You have the test in failed.in,\n",
                   "your answer in failed.got, a right answer in failed.ans, and a picture in failed.svg.\n");
  }
  return text + errorTextsOf(book, results);
}

}  // namespace

void writeReport(const Gradebook& book, const Student& student, const std::string& folder) {
  fs::path theirs = fs::u8path(folder) / fs::u8path(student.name);
  const std::string earlier = contentsOf((theirs / "report.txt").u8string());
  const bool isForThisProblem = earlier.find(concat("\nProblem: ", book.problem.name, '\n')) != std::string::npos;
  if (!earlier.empty() && !isForThisProblem) theirs /= book.problem.name;
  makeFolder(theirs);
  const auto write = [&](const char* name, const std::string& bytes) {
    writeOutput((theirs / name).u8string(), bytes);
  };
  const Attempt& best = student.best;
  write("report.txt", concat(headOf(book, student), sourcesTriedBy(book, student), '\n',
                             quotedLines(best.build.errors, kMaxLinesOfErrors), testsOf(book, best.results)));
  std::error_code ignored;  // an earlier run may have left these
  for (const char* name : {"failed.in", "failed.got", "failed.ans", "failed.svg"}) fs::remove(theirs / name, ignored);
  if (!best.results.failedTest) return;
  const std::string& test = best.results.failedTest->text;
  const TestResult& failure = best.results.failure;
  write("failed.in", test);
  write("failed.got", failure.answer);
  write("failed.ans", book.problem.solve(test));
  try {
    write("failed.svg", book.problem.draw(test, failure.hasAnswer() ? std::optional(failure.answer) : std::nullopt));
  } catch (const Error& error) {
    os::report(error.what());  // a test may be too large to draw, and the report is whole without it
  }
}

}  // namespace common
