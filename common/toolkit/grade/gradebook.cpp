#include "common/toolkit/grade/gradebook.h"

#include <set>

#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"

namespace common {
namespace {

namespace fs = std::filesystem;

std::string languageNameOf(const Gradebook& book, const Student& student) {
  const Language* language = languageOf(student.best.source, book.options.languages);
  return language == nullptr ? "" : language->name;
}
std::string fileNameOf(const Student& student) {
  const fs::path& source = student.best.source;
  return source.empty() ? "" : source.lexically_relative(student.root).generic_u8string();
}
std::string pointsTextOf(const Gradebook& book, const Attempt& best) {
  return best.wasGraded() ? writePoints(best.results.points(book.groups)) : "";
}

std::string summaryOf(const Gradebook& book, const Attempt& best) {
  if (!best.build.isOk()) return concat(nameOf(best.build.outcome), ": ", best.build.message);
  for (std::size_t i = 0; i < book.tests.size(); ++i) {
    const TestResult& result = best.results.all[i];
    if (!result.isOk() && result.outcome != Outcome::kFail)
      return concat(nameOf(result.outcome), " on ", book.tests[i].name, ": ", result.message);
  }
  return "";
}

std::string reportOf(const Gradebook& book, const Student& student) {
  constexpr std::size_t kMaxLines = 1 << 20;
  const auto& [source, build, results, advice] = student.best;
  const std::string mark =
      build.isOk() ? concat("passed ", results.passed(), " of ", book.tests.size()) : summaryOf(book, student.best);
  std::string text = concat(printable(concat(student.name, ": ", mark)), "\nProblem: ", book.problem.name, '\n');
  if (student.best.wasGraded())
    text += concat("File: ", printable(fileNameOf(student)), "\nPoints: ", pointsTextOf(book, student.best), '\n');
  text += '\n' + quotedLines(build.errors, kMaxLines);
  std::size_t nameWidth = 0;
  for (const Test& test : book.tests) nameWidth = std::max(nameWidth, widthOf(test.name));
  std::set<std::string_view> said{""};
  std::string errors;
  for (std::size_t i = 0; i < results.all.size(); ++i) {
    text += lineOf(book.tests[i].name, nameWidth, results.all[i]);
    if (!said.insert(results.all[i].errors).second) continue;
    errors += concat("\nOn ", printable(book.tests[i].name), ", your solution said:\n",
                     quotedLines(results.all[i].errors, kMaxLines));
  }
  if (results.kept) {
    text += concat("\nA test that it failed is ", printable(results.kept->name), ". You have the test in failed.in,\n",
                   "your answer in failed.got, a right answer in failed.ans, and a picture in failed.svg.\n");
  }
  return concat(text, advice.empty() ? "" : concat("\nNote: ", printable(advice), ".\n"), errors);
}

// A report of release 1.1.0 does not name its problem, so it is known by its last test.
bool isForAnotherProblem(const Gradebook& book, const std::string& report) {
  const auto has = [&](const auto&... parts) { return report.find(concat(parts...)) != std::string::npos; };
  if (has("\nProblem: ")) return !has("\nProblem: ", book.problem.name, '\n');
  return has(": passed ") && !has('\n', printable(book.tests.back().name), ' ');
}

}  // namespace

std::size_t countFullMarks(const Gradebook& book) {
  const auto isFull = [&](const Student& student) { return student.best.results.passed() == book.tests.size(); };
  return static_cast<std::size_t>(std::count_if(book.students.begin(), book.students.end(), isFull));
}

std::string marksTable(const Gradebook& book, std::size_t columns) {
  std::vector<Row> rows{{"name", "language", "passed", "first failure", "points", "file"}};
  for (const Student& student : book.students) {
    const Attempt& best = student.best;
    rows.push_back({student.name, languageNameOf(book, student),
                    best.wasGraded() ? concat(best.results.passed(), '/', book.tests.size()) : "",
                    best.wasGraded() ? summaryOf(book, best) : "not graded", pointsTextOf(book, best),
                    fileNameOf(student)});
  }
  return concat(alignedTable(rows, columns), countFullMarks(book), " of ", book.students.size(),
                " passed every test\n");
}

void reportWhatNeedsAttention(const Gradebook& book) {
  std::vector<std::string> lines;
  for (const Test& test : book.tests) {
    if (!test.fault.empty()) lines.push_back(concat("nobody can pass the test ", test.name, ": ", test.fault));
  }
  for (const Student& student : book.students) {
    if (!student.warning.empty())
      lines.push_back(concat(student.name, student.best.wasGraded() ? ": " : ": FAIL, not graded: ", student.warning));
    if (!student.best.advice.empty()) lines.push_back(concat(student.name, ": ", student.best.advice));
  }
  if (!lines.empty()) os::report("needs your attention:");
  for (const std::string& line : lines) os::report("  " + line);
}

void writeReports(const Gradebook& book, const std::string& folder) {
  for (const Student& student : book.students) {
    fs::path theirs = fs::u8path(folder) / fs::u8path(student.name);
    if (isForAnotherProblem(book, contentsOf((theirs / "report.txt").u8string()))) theirs /= book.problem.name;
    makeFolder(theirs);
    const auto write = [&](const char* name, const std::string& bytes) {
      writeOutput((theirs / name).u8string(), bytes);
    };
    write("report.txt", reportOf(book, student));
    std::error_code ignored;  // an earlier run may have left these
    for (const char* name : {"failed.in", "failed.got", "failed.ans", "failed.svg"}) fs::remove(theirs / name, ignored);
    const auto& [all, test, result] = student.best.results;
    if (!test) continue;
    write("failed.in", test->text);
    write("failed.got", result.answer);
    write("failed.ans", book.problem.solve(test->text));
    try {
      write("failed.svg",
            book.problem.draw(test->text, result.hasAnswer() ? std::optional(result.answer) : std::nullopt));
    } catch (const Error& error) {
      os::report(error.what());  // a test that is too large to draw must not stop the other reports
    }
  }
}

Sheet readSheet(const std::string& path, const std::string& column, const char* option) {
  if (path == "-" || !os::isFileWithData(path)) return {};
  const std::string text = decodeText(readSource(path).bytes, Decoder::Keep::kAll);
  Sheet sheet{{}, text[std::min(text.find_first_of(",;\t"), text.size())]};
  for (std::string_view rest = text; !rest.empty();) {
    const CsvRecord record = parseCsvRecord(rest, sheet.separator);
    if (!record.fault.empty()) throw Error(concat(path, ": row ", sheet.rows.size() + 1, ": ", record.fault));
    sheet.rows.push_back(record.fields);
    rest.remove_prefix(std::min(record.size + 1, rest.size()));
  }
  const auto isWanted = [&](const std::string& name) { return name.substr(name.rfind(' ') + 1) == column; };
  if (!sheet.rows.empty() &&
      (sheet.rows[0][0] != "name" || std::none_of(sheet.rows[0].begin(), sheet.rows[0].end(), isWanted) ||
       std::count(sheet.rows[0].begin(), sheet.rows[0].end(), "total") == 0))
    throw UsageError(concat(path, " holds something that ", option, " did not write; choose another file"));
  return sheet;
}

std::vector<Row> verdictRows(const Gradebook& book) {
  std::vector<Row> rows{{"name", "language", "passed", "total"}};
  for (const Test& test : book.tests) rows.front().push_back(asSpreadsheetText(test.name));
  for (const Student& student : book.students) {
    const Attempt& best = student.best;
    rows.push_back({asSpreadsheetText(student.name), asSpreadsheetText(languageNameOf(book, student)),
                    best.wasGraded() ? concat(best.results.passed()) : "", concat(book.tests.size())});
    for (std::size_t test = 0; test < book.tests.size(); ++test)
      rows.back().emplace_back(nameOf(best.build.isOk() ? best.results.all[test].outcome : best.build.outcome));
  }
  return rows;
}

void addScores(const Gradebook& book, Sheet& sheet) {
  std::vector<Row>& rows = sheet.rows;
  if (rows.empty()) rows = {{"name", "total"}};
  const auto columnOf = [&](const std::string& name) {
    return static_cast<std::size_t>(std::find(rows[0].begin(), rows[0].end(), name) - rows[0].begin());
  };
  for (Row& row : rows) row.resize(std::max(row.size(), rows[0].size()));
  const Row ours{book.problem.name, book.problem.name + " file", book.problem.name + " note"};
  for (const std::string& name : ours) {
    const auto total = static_cast<std::ptrdiff_t>(columnOf("total"));
    if (columnOf(name) < rows[0].size()) continue;
    for (Row& row : rows) row.insert(row.begin() + total, &row == rows.data() ? name : "");
  }
  for (const Student& student : book.students) {
    const std::string name = asSpreadsheetText(student.name);
    auto row = std::find_if(rows.begin() + 1, rows.end(), [&](const Row& each) { return each[0] == name; });
    if (row == rows.end()) row = rows.emplace(row, rows[0].size());
    const Row cells{pointsTextOf(book, student.best), fileNameOf(student), summaryOf(book, student.best)};
    for (std::size_t i = 0; i < ours.size(); ++i) (*row)[columnOf(ours[i])] = asSpreadsheetText(cells[i]);
    (*row)[0] = name;
  }
  // Where commas do not separate, a spreadsheet wants them in numbers. Work that was not graded leaves no total.
  const auto localized = [&](const std::string& number) {
    return replaced(replaced(number, ",", "."), ".", sheet.separator == ';' ? "," : ".");
  };
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    double total = 0;
    bool isKnown = !(*row)[0].empty();
    for (std::size_t i = 0; i < rows[0].size(); ++i) {
      const std::size_t note = columnOf(rows[0][i] + " note");
      if (note == rows[0].size()) continue;
      total += std::strtod(replaced((*row)[i] = localized((*row)[i]), ",", ".").c_str(), nullptr);
      isKnown = isKnown && (!(*row)[i].empty() || (*row)[note].empty());
    }
    (*row)[columnOf("total")] = isKnown ? localized(writePoints(total)) : "";
  }
}

}  // namespace common
