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

constexpr std::string_view kGradeHelp = R"(usage: PROGRAM grade [DIR] [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade --random N [--seed S] [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade [DIR] --class FOLDER [--scores FILE] [--csv FILE]
                    [--separator ";"] [--report FOLDER] [--jobs N] [OPTIONS]

Compiles SOURCE, or takes COMMAND, and runs it on the tests in DIR (our samples
by default; DIR may be one test) or on N random ones. A class has a file or a
folder for each student. This is not a sandbox.

  --cpu-limit SECONDS    for each test; 2 by default; also like 2,python=6
  --time-limit SECONDS   a limit by the wall clock, in place of that
  --memory-limit MB      256 by default
  --io file|stdio|both   how it reads and answers; both by default
  --files IN OUT         the names of its files; PROGRAM.in PROGRAM.out
  --languages FILE       add or change languages; --list-languages shows ours
  --compile-limit SECONDS   30 by default

OK right, WA wrong answer, PE wrong format, TL too slow, ML too much memory,
RE crashed, CE does not compile, FAIL not graded, and not its fault.
Exit status: 0 all passed, 1 not all, 2 no test or it cannot start.

example: PROGRAM grade solution.cpp
)";

// The tests that one solution gets: those of a folder, or else random ones.
struct TestSet {
  std::vector<TestFile> files;
  std::uint64_t count = 0;
  std::uint64_t firstSeed = 1;
  std::string folder = {};
};

int gradeSubmission(const Problem& problem, const Submission& submission, const TestSet& testSet) {
  constexpr std::size_t kRandomNameWidth = 18;
  const bool isRandom = testSet.files.empty();
  std::size_t nameWidth = isRandom ? kRandomNameWidth : 0;
  for (const TestFile& file : testSet.files) nameWidth = std::max(nameWidth, widthOf(file.name));
  const std::vector<Group> groups = isRandom ? std::vector<Group>() : groupsOf(testSet.folder, testSet.files);
  Results results;
  for (std::size_t i = 0; i < testSet.count; ++i) {
    Test test = isRandom ? randomTest(problem, testSet.firstSeed + i) : loadTest(problem, testSet.files[i]);
    TestResult result = waitFor(TestRun(submission, test));
    const bool isLast = isRandom && !result.isOk();
    if (isLast) shrink(problem, submission, test, result);
    os::writeInPlace("-", lineOf(test.name, nameWidth, result));
    results.add(test, result);
    if (isLast) break;
  }
  if (!groups.empty() && results.kept) os::report("points: " + writePoints(results.points(groups)));
  return reportAtEnd(results, submission, problem.name);
}

int gradeSource(const Problem& problem, const GradeOptions& options, const std::string& source,
                const TestSet& testSet) {
  if (languageOf(std::filesystem::u8path(source), options.languages) == nullptr) {
    throw UsageError(concat("no language has the ending of ", inQuotes(source),
                            "; put -- before a command, or add a language with --languages"));
  }
  Build build(options, std::filesystem::u8path(source));
  const TestResult built = waitFor(build);
  if (built.isOk()) return gradeSubmission(problem, build.submission(), testSet);
  os::writeInPlace("-", lineOf(source, 0, built));
  reportErrors("the compiler said:", built);
  os::writeInPlace("-", concat("passed 0 of ", testSet.count, '\n'));
  return kNegativeResult;
}

int gradeClass(const Problem& problem, const GradeOptions& options, const Arguments& arguments,
               const TestSet& testSet) {
  const std::string folder = *arguments.value("--class");
  const std::string csv = arguments.value("--csv").value_or("");
  const std::string scores = arguments.value("--scores").value_or("");
  const std::string reports = arguments.value("--report").value_or("");
  const std::optional<std::string> separator = arguments.value("--separator");
  if (separator && *separator != "," && *separator != ";" && *separator != "\t")
    throw UsageError("--separator takes a comma, \";\" or a tab");
  if (!csv.empty() && (csv == scores || isSameFile(csv, scores)))
    throw UsageError("--csv and --scores need a file each");
  Gradebook book{
      problem, options, groupsOf(testSet.folder, testSet.files),
      studentsIn(folder, options, {csv, scores, reports, testSet.folder, arguments.value("--languages").value_or("")})};
  for (const TestFile& file : testSet.files) book.tests.push_back(loadTest(problem, file));

  // A wrong name must not overwrite a test or a student's work, and is reported before the long run.
  readSheet(csv, "language", "--csv");
  readSheet(scores, "note", "--scores");
  bool holdsOtherFiles = isSameFile(reports, folder) || isSameFile(reports, testSet.folder);
  forEachEntry(std::filesystem::u8path(reports), [&](const std::filesystem::path& file) {
    holdsOtherFiles =
        holdsOtherFiles || (std::filesystem::is_regular_file(file) && languageOf(file, options.languages) != nullptr);
  });
  if (holdsOtherFiles) throw UsageError("the reports need a folder of their own");
  if (!reports.empty()) makeFolder(std::filesystem::u8path(reports));
  std::map<std::string, Output> sheets;
  for (const std::string& path : {csv, scores}) {
    if (!path.empty()) sheets.try_emplace(path, path, Output::NewFile::kAppearsWhole);
  }

  std::uint64_t jobs = arguments.number("--jobs", 1, 256).value_or(os::usableCores());
  if (options.wallLimit) jobs = std::min<std::uint64_t>(jobs, os::usableCores());  // more would slow one another
  gradeStudents(book, static_cast<std::size_t>(jobs));
  if (sheets.count("-") == 0) os::writeInPlace("-", marksTable(book, Screen::ofStandardOutput().columns));
  for (auto& [path, output] : sheets) {
    Sheet sheet = path == csv ? Sheet{verdictRows(book)} : readSheet(scores, "note", "--scores");
    if (separator) sheet.separator = separator->front();
    if (path == scores) addScores(book, sheet);
    output.file().write(csvTable(sheet.rows, sheet.separator));
    output.finish();
  }
  if (!reports.empty()) writeReports(book, reports);
  reportWhatNeedsAttention(book);
  return countFullMarks(book) == book.students.size() ? kSuccess : kNegativeResult;
}

int runGrade(const CommandLine& words, const Problem& problem) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const CommandLine command(dashes == words.end() ? dashes : dashes + 1, words.end());
  const Arguments arguments(
      {words.begin(), dashes},
      {"--random N", "--seed S", "--class FOLDER", "--csv FILE", "--scores FILE", "--separator SIGN", "--report FOLDER",
       "--jobs N", "--cpu-limit SECONDS", "--time-limit SECONDS", "--memory-limit MB", "--io MODE", "--files IN OUT",
       "--languages FILE", "--list-languages", "--compile-limit SECONDS"},
      SIZE_MAX);
  if (arguments.has("--list-languages")) {
    os::writeInPlace("-", usualLanguages());
    return kSuccess;
  }
  const std::optional<std::uint64_t> count = arguments.number("--random", 1, 1000000000);
  GradeOptions options = gradeOptionsOf(arguments, problem.name);
  std::vector<std::string> files = arguments.files();
  const bool isClass = arguments.has("--class");
  const bool takesSource = command.empty() && !isClass;
  const auto isSource = [&](const std::filesystem::path& path) {
    return languageOf(path, options.languages) != nullptr && !std::filesystem::is_directory(path);
  };
  if (!count && (takesSource ? files.size() == 1 && isSource(std::filesystem::u8path(files[0])) : files.empty()))
    files.insert(files.begin(), ownSamples(problem));
  const std::size_t folders = count ? 0 : 1;
  if (files.size() < folders || files.size() > folders + (takesSource ? 1 : 0) ||
      (isClass && (count || !command.empty()))) {
    throw UsageError(
        isClass ? "--class goes with one folder of tests, and with no source or command"
                : "give a source file, or -- and a command, after a folder of tests or --random N if you like");
  }
  if (!count && arguments.has("--seed")) throw UsageError("--seed goes with --random N");
  for (const std::string option : {"--csv", "--scores", "--separator", "--report", "--jobs"}) {
    if (!isClass && arguments.has(option)) throw UsageError(option + " goes with --class FOLDER");
  }
  if (dashes != words.end() && command.empty()) throw UsageError("expected a command after --");
  TestSet testSet;
  if (!count) testSet.files = testsIn(problem, testSet.folder = files.front());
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
