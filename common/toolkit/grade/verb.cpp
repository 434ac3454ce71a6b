// `grade`: runs a solution, or those of a class, on a folder of tests or on random ones.
#include "common/toolkit/cli/output.h"
#include "common/toolkit/grade/build.h"
#include "common/toolkit/grade/gradebook.h"
#include "common/toolkit/grade/printer.h"
#include "common/toolkit/grade/runner.h"
#include "common/toolkit/os/system.h"
#include "common/toolkit/picture/show.h"

namespace common {
namespace {

constexpr std::string_view kGradeHelp = R"(usage: PROGRAM grade DIR [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade --random N [--seed S] [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade DIR --class FOLDER [--csv FILE] [--report FOLDER]
                          [--jobs N] [OPTIONS]

Compiles SOURCE, or takes COMMAND, and runs it on the tests in DIR or on N
random ones. A class has a file or a folder for each student. Not a sandbox.

  --cpu-limit SECONDS    for each test; 2 by default; also like 2,python=6
  --time-limit SECONDS   a limit by the wall clock, in place of that
  --memory-limit MB      256 by default
  --io file|stdio|both   how it reads and answers; both by default
  --files IN OUT         the names of its files; PROGRAM.in PROGRAM.out
  --languages FILE       add or change languages; --list-languages shows ours
  --compile-limit SECONDS   30 by default

OK right, WA wrong answer, PE wrong format, TL too slow, ML too much memory,
RE crashed, CE does not compile, FAIL the test is bad or a compiler is missing.
Exit status: 0 all passed, 1 not all, 2 no test or it cannot start.

example: PROGRAM grade samples/PROGRAM solution.cpp
)";

// The tests that one solution gets: those of a folder, or else random ones.
struct TestSet {
  std::vector<TestFile> files;
  std::uint64_t count = 0;
  std::uint64_t firstSeed = 1;
};

int gradeSubmission(const Problem& problem, const Submission& submission, const TestSet& testSet) {
  constexpr std::size_t kRandomNameWidth = 18;
  const bool isRandom = testSet.files.empty();
  std::size_t nameWidth = isRandom ? kRandomNameWidth : 0;
  for (const TestFile& file : testSet.files) nameWidth = std::max(nameWidth, widthOf(file.name));
  ResultPrinter printer(problem, submission, nameWidth);
  for (std::size_t i = 0; i < testSet.count; ++i) {
    Test test = isRandom ? randomTest(problem, testSet.firstSeed + i) : loadTest(problem, testSet.files[i]);
    TestResult result = waitFor(TestRun(submission, test));
    const bool isLast = isRandom && !result.isOk();
    if (isLast) shrink(problem, submission, test, result);
    printer.add(test, result);
    if (isLast) break;
  }
  return printer.finish();
}

int gradeSource(const Problem& problem, const GradeOptions& options, const std::string& source,
                const TestSet& testSet) {
  const Language* language = languageOf(std::filesystem::u8path(source), options.languages);
  if (language == nullptr) {
    throw UsageError(concat("no language has the ending of ", inQuotes(source),
                            "; put -- before a command, or add a language with --languages"));
  }
  Build build(options, *language, std::filesystem::u8path(source));
  const TestResult built = waitFor(build);
  if (built.isOk()) return gradeSubmission(problem, build.submission(), testSet);
  os::writeInPlace("-", lineOf(source, 0, built));
  reportErrors("the compiler said:", built);
  os::writeInPlace("-", concat("passed 0 of ", testSet.count, '\n'));
  return kNegativeResult;
}

// A wrong name after --csv or --report must not overwrite a test, or a student's work.
void refuseToReplace(const std::optional<std::string>& csv, const std::optional<std::string>& reports,
                     const GradeOptions& options) {
  if (csv && os::isFileWithData(*csv) && std::filesystem::u8path(*csv).extension() != ".csv" &&
      contentsOf(*csv).find("name,language,") == std::string::npos) {
    throw UsageError(*csv + " holds something other than marks; choose another file for --csv");
  }
  forEachEntry(std::filesystem::u8path(reports.value_or("")), [&](const std::filesystem::path& file) {
    if (languageOf(file, options.languages) != nullptr) throw UsageError("the reports need a folder of their own");
  });
}

int gradeClass(const Problem& problem, const GradeOptions& options, const Arguments& arguments,
               const TestSet& testSet) {
  const std::string folder = *arguments.value("--class");
  const std::optional<std::string> csv = arguments.value("--csv");
  const std::optional<std::string> reports = arguments.value("--report");
  const CommandLine ours{csv.value_or(""), reports.value_or(""), arguments.files().front(),
                         arguments.value("--languages").value_or("")};
  Gradebook book{problem, {}, studentsIn(folder, options, problem.name, ours)};
  for (const TestFile& file : testSet.files) book.tests.push_back(loadTest(problem, file));
  refuseToReplace(csv, reports, options);
  if (reports && (isSameFile(*reports, folder) || isSameFile(*reports, arguments.files().front()))) {
    throw UsageError("the reports need a folder of their own");
  }
  if (reports) makeFolder(std::filesystem::u8path(*reports));
  std::optional<Output> marks;  // opened now, so that a bad name is reported before the long run
  if (csv) marks.emplace(*csv, Output::NewFile::kAppearsWhole);

  std::uint64_t jobs = arguments.number("--jobs", 1, 256).value_or(os::usableCores());
  if (options.wallLimit) jobs = std::min<std::uint64_t>(jobs, os::usableCores());  // more would slow one another
  book.marks = gradeStudents(book.students, book.tests, options, problem.name, static_cast<std::size_t>(jobs));
  for (const std::string& note : book.notes()) os::report(note);
  if (csv != "-") os::writeInPlace("-", book.table(Screen::ofStandardOutput().columns));
  if (marks) {
    marks->file().write(book.csv());
    marks->finish();
  }
  if (reports) book.writeReports(*reports);
  return book.fullMarks() == book.students.size() ? kSuccess : kNegativeResult;
}

int runGrade(const CommandLine& words, const Problem& problem) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const CommandLine command(dashes == words.end() ? dashes : dashes + 1, words.end());
  const Arguments arguments({words.begin(), dashes},
                            {"--random N", "--seed S", "--class FOLDER", "--csv FILE", "--report FOLDER", "--jobs N",
                             "--cpu-limit SECONDS", "--time-limit SECONDS", "--memory-limit MB", "--io MODE",
                             "--files IN OUT", "--languages FILE", "--list-languages", "--compile-limit SECONDS"},
                            SIZE_MAX);
  if (arguments.has("--list-languages")) {
    os::writeInPlace("-", usualLanguages());
    return kSuccess;
  }
  const std::optional<std::uint64_t> count = arguments.number("--random", 1, 1000000000);
  const std::size_t folders = count ? 0 : 1;
  const std::vector<std::string>& files = arguments.files();
  const bool isClass = arguments.has("--class");
  if (files.size() < folders || files.size() > folders + (command.empty() && !isClass ? 1 : 0) ||
      (isClass && (count || !command.empty()))) {
    throw UsageError(isClass ? "--class goes with one folder of tests, and with no source or command"
                             : "give one folder of tests or --random N, and then one source file, or -- and a command");
  }
  if (!count && arguments.has("--seed")) throw UsageError("--seed goes with --random N");
  for (const std::string option : {"--csv", "--report", "--jobs"}) {
    if (!isClass && arguments.has(option)) throw UsageError(option + " goes with --class FOLDER");
  }
  if (dashes != words.end() && command.empty()) throw UsageError("expected a command after --");
  GradeOptions options = gradeOptionsOf(arguments, problem.name);
  TestSet testSet{count ? std::vector<TestFile>() : testsIn(files.front())};
  testSet.count = count.value_or(testSet.files.size());
  testSet.firstSeed = arguments.number("--seed", 0, UINT64_MAX).value_or(1);

  os::catchInterrupts();
  try {
    const ScratchFolder scratch;
    options.scratch = scratch.path();
    prepareEnvironment(options);
    if (isClass) return gradeClass(problem, options, arguments, testSet);
    if (files.size() > folders) return gradeSource(problem, options, files.back(), testSet);
    return gradeSubmission(problem, submissionOf(options, command, problem.name), testSet);
  } catch (const Interrupted&) {
    os::exitAsInterrupted();
  }
}

}  // namespace

Verb gradeVerb(const Problem& problem) {
  return {"grade", "run a solution, or a class's, on a folder of tests or random ones", kGradeHelp,
          [&](const CommandLine& words) { return runGrade(words, problem); }};
}

}  // namespace common
