// `grade`: runs a solution, or those of a class, on a folder of tests or on random ones.
#include "common/io/decode.h"
#include "common/io/output.h"
#include "common/io/paths.h"
#include "common/io/streams.h"
#include "common/tools/cli/table.h"
#include "common/tools/grade/class/class_run.h"
#include "common/tools/grade/printer.h"
#include "common/tools/grade/run/build.h"
#include "common/tools/grade/run/hints.h"
#include "common/tools/grade/tests/points.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kGradeHelp = R"(usage: PROGRAM grade [DIR] [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade --random N [--seed S] [SOURCE] [OPTIONS] [-- COMMAND...]
       PROGRAM grade [DIR] --class FOLDER [--scores FILE] [--csv FILE]
                    [--separator ";"] [--report FOLDER] [--jobs N] [--strict]

Compiles SOURCE, or takes COMMAND, and runs it on the tests in DIR (our samples
by default; DIR may be one test) or on N random ones. A class has a file or a
folder for each student. Work that did not run gets no mark, or 0 with --strict.
On Linux a source is confined, unless you add --trust.

  --cpu-limit SECONDS    by default 2, Java 4, Python 10; also like 2,python=6
  --time-limit SECONDS   a limit by the wall clock, in place of that
  --memory-limit MB      256 by default
  --io file|stdio|both   how it reads and answers; both by default
  --files IN OUT         other names than PROGRAM.in and .out; may be repeated
  --languages FILE       add or change languages; --list-languages shows ours
  --compile-limit SECONDS   30 by default

OK right, WA wrong answer, PE wrong format, TL too slow, ML too much memory,
RE crashed, CE does not compile, FAIL not graded, and not its fault.
Exit status: 0 all passed, 1 not all, 2 no test or it cannot start.

example: PROGRAM grade solution.cpp
)";

constexpr const char* kUsage =
    "give a source file, or -- and a command, after a folder of tests or --random N if you like";
constexpr const char* kClassUsage = "--class goes with one folder of tests, and with no source or command";

// The tests that one solution gets: those of a folder, or else random ones.
struct TestSet {
  std::vector<TestFile> files;
  std::uint64_t count = 0;
  std::uint64_t firstSeed = 1;
  std::string folder = {};
};

Results runTests(const Problem& problem, const Submission& submission, const TestSet& testSet) {
  constexpr std::size_t kRandomNameWidth = 18;
  const bool isRandom = testSet.files.empty();
  std::size_t nameWidth = isRandom ? kRandomNameWidth : 0;
  for (const TestFile& file : testSet.files) nameWidth = std::max(nameWidth, widthOf(file.name));
  Results results;
  for (std::size_t i = 0; i < testSet.count; ++i) {
    Test test = isRandom ? randomTest(problem, testSet.firstSeed + i) : loadTest(problem, testSet.files[i]);
    TestResult result = runTest(submission, test);
    const bool isLast = isRandom && !result.isOk();
    if (isLast) shrink(problem, submission, test, result);
    os::writeInPlace("-", lineOf(test.name, nameWidth, result));
    results.set(i, test, result);
    if (isLast) break;
  }
  return results;
}

// Scripts take the last line of standard output for the count, so the points go to standard error.
int gradeSubmission(const Problem& problem, const Submission& submission, const TestSet& testSet) {
  const Groups groups = testSet.files.empty() ? Groups() : manifestOf(testSet.folder, testSet.files).groups;
  const Results results = runTests(problem, submission, testSet);
  std::vector<std::string> names;
  for (const TestFile& file : testSet.files) names.push_back(file.name);
  if (results.failedTest) {
    if (!groups.empty()) os::report("points: " + writePoints(pointsOf(groups, results)));
    os::report(nearMissOf(*results.failedTest, results.failure));
    reportFailure(results, names, submission, problem.name);
  }
  os::writeInPlace("-", concat("passed ", results.passed(), " of ", results.ofTests.size(), '\n'));
  const std::string table = describeGroups(groups, results, names);
  for (std::string_view rest = table; !rest.empty();) os::report(takeLine(rest));
  os::report("peak memory: " + results.peakMemory());
  return results.passed() == results.ofTests.size() ? kSuccess : kNegativeResult;
}

int gradeSource(const Problem& problem, const GradeOptions& options, const std::string& source,
                const TestSet& testSet) {
  const Language* const language = languageOf(fs::u8path(source), options.languages);
  if (language == nullptr) {
    throw UsageError(concat("no language has the ending of ", inQuotes(source),
                            "; put -- before a command, or add a language with --languages"));
  }
  const fs::path path = fs::u8path(source).lexically_normal();
  const WorkFile file = withContents({path, path.filename()});
  const Work work = filesAround(file, options);
  const std::unique_ptr<Build> build = buildInWork(work, file, options, problem);
  if (build->result.isOk()) return gradeSubmission(problem, build->submission, testSet);
  os::writeInPlace("-", lineOf(source, 0, build->result));
  reportErrors("the compiler said:", build->result);
  os::writeInPlace("-", concat("passed 0 of ", testSet.count, '\n'));
  return kNegativeResult;
}

int gradeCommand(const Problem& problem, const GradeOptions& options, const CommandLine& command,
                 const TestSet& testSet) {
  if (!options.cpuLimits.empty() && options.cpuLimits.count("") == 0)
    throw UsageError("a command has no language, so give --cpu-limit SECONDS with no name");
  if (command.empty())
    os::report(
        concat("no solution is named, so this grades ", problem.name, " itself; name your source file to grade that"));
  return gradeSubmission(problem, submissionOf(options, command, problem.name), testSet);
}

// Where the system cannot confine, one source still runs: it is most likely the user's own.
std::optional<Sandbox> sandboxFor(const Arguments& arguments, const ClassPaths& paths, const fs::path& scratch) {
  if (arguments.has("--trust")) return std::nullopt;
  const std::string whyNot = os::whyCannotConfine();
  if (whyNot.empty())
    return Sandbox({paths.students, paths.tests, paths.csv, paths.scores, paths.reports, scratch.u8string()});
  if (arguments.has("--class")) {
    throw Error(concat("this system cannot keep the students' programs from your files: ", whyNot,
                       "; --trust runs them all the same, and then they can do whatever you can"));
  }
  os::report(concat("note: this source can do whatever you can, as this system cannot confine it: ", whyNot));
  return std::nullopt;
}

void refuseCompiledPrograms(const std::vector<std::string>& files, const Problem& problem,
                            const GradeOptions& options) {
  for (const std::string& file : files) {
    const fs::path path = fs::u8path(file);
    std::error_code ignored;
    const bool mayBeRun = (fs::status(path, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none;
    if (!isRegularFile(path) || !mayBeRun || languageOf(path, options.languages) != nullptr) continue;
    if (!hasPart(decodeText(contentsOf(file).substr(0, 1024)), {"\0", 1})) continue;
    throw UsageError(concat(inQuotes(file), " is a compiled program; give its source, or run: ", problem.name,
                            " grade -- ", path.has_parent_path() ? "" : "./", file));
  }
}

// The folder of tests and the source that the command line names.
struct Named {
  std::optional<std::string> tests;
  std::optional<std::string> source;
};

Named namedBy(const Arguments& arguments, bool takesSource, const Problem& problem, const GradeOptions& options) {
  const auto isSource = [&](const std::string& path) {
    return takesSource && languageOf(fs::u8path(path), options.languages) != nullptr && !isFolder(fs::u8path(path));
  };
  std::vector<std::string> files = arguments.files();
  const bool needsTests = !arguments.has("--random");
  if (files.size() == 2 && isSource(files[0]) && !isSource(files[1])) std::swap(files[0], files[1]);
  const bool namesNoTests = files.empty() || (files.size() == 1 && isSource(files[0]));
  if (needsTests && namesNoTests) files.insert(files.begin(), ownSamples(problem));
  const std::size_t folders = needsTests ? 1 : 0;
  if (files.size() < folders || files.size() > folders + (takesSource ? 1 : 0)) {
    throw UsageError(arguments.has("--class") ? kClassUsage : kUsage);
  }
  Named named;
  if (needsTests) named.tests = files.front();
  if (files.size() > folders) named.source = files.back();
  return named;
}

void refuseStrayOptions(const Arguments& arguments, bool hasCommand) {
  const bool isClass = arguments.has("--class");
  if (isClass && (arguments.has("--random") || hasCommand)) throw UsageError(kClassUsage);
  if (arguments.has("--seed") && !arguments.has("--random")) throw UsageError("--seed goes with --random N");
  for (const std::string option : {"--csv", "--scores", "--separator", "--report", "--jobs", "--strict"}) {
    if (!isClass && arguments.has(option)) throw UsageError(option + " goes with --class FOLDER");
  }
}

int runGrade(const CommandLine& words, const Problem& problem) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const CommandLine command(dashes == words.end() ? dashes : dashes + 1, words.end());
  const Arguments arguments(
      {words.begin(), dashes},
      {"--random N", "--seed S", "--class FOLDER", "--csv FILE", "--scores FILE", "--separator SIGN", "--report FOLDER",
       "--jobs N", "--cpu-limit SECONDS", "--time-limit SECONDS", "--memory-limit MB", "--io MODE", "--files IN OUT...",
       "--trust", "--strict", "--languages FILE", "--list-languages", "--compile-limit SECONDS"},
      SIZE_MAX);
  if (arguments.has("--list-languages")) {
    os::writeInPlace("-", usualLanguages());
    return kSuccess;
  }
  GradeOptions options = gradeOptionsOf(arguments, problem.name);
  const bool takesSource = command.empty() && !arguments.has("--class");
  if (takesSource) refuseCompiledPrograms(arguments.files(), problem, options);
  const Named named = namedBy(arguments, takesSource, problem, options);
  refuseStrayOptions(arguments, !command.empty());
  if (dashes != words.end() && command.empty()) throw UsageError("expected a command after --");
  TestSet testSet;
  testSet.folder = named.tests.value_or("");
  const ClassPaths paths(arguments, testSet.folder);
  if (named.tests)
    testSet.files = testsIn(problem, testSet.folder, [&](const fs::path& path) { return paths.isOurs(path); });
  testSet.count = arguments.number("--random", 1, 1000000000).value_or(testSet.files.size());
  testSet.firstSeed = arguments.number("--seed", 0, UINT64_MAX).value_or(1);

  os::catchInterrupts();
  try {
    const ScratchFolder scratch;
    options.scratch = scratch.path();
    if (arguments.has("--class") || named.source) options.sandbox = sandboxFor(arguments, paths, scratch.path());
    if (arguments.has("--class")) return gradeClass(problem, options, arguments, paths, testSet.files);
    if (named.source) return gradeSource(problem, options, *named.source, testSet);
    return gradeCommand(problem, options, command, testSet);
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
