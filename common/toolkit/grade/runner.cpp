#include "common/toolkit/grade/runner.h"

#include <set>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxKept = 1 << 20;  // of errors, and of an answer that was cut short

std::set<std::string> inEitherCase(const std::string& name) { return {name, inLowerCase(name), inUpperCase(name)}; }

bool isFixedName(const GradeOptions& options, const std::string& name) {
  return options.usesFiles &&
         inEitherCase(options.inputFile).count(name) + inEitherCase(options.outputFile).count(name) > 0;
}

// What C++, Java and Python say when one request is too large to be granted at all. A quoted line of code is not that.
bool ranOutOfMemory(std::string_view errors) {
  const std::string_view last = errors.substr(errors.rfind('\n') + 1);
  const std::string exception = concat(last.substr(0, last.find(':')), '\n');
  return exception.find("MemoryError\n") != std::string::npos ||
         last.find(" std::bad_alloc") != std::string_view::npos ||
         errors.find("\" java.lang.OutOfMemoryError") != std::string_view::npos;
}

// A longer text is shown once, on lines of its own.
std::string ifOneLine(const std::string& errors) {
  constexpr std::size_t kMaxShown = 200;
  const bool fits = !errors.empty() && errors.size() <= kMaxShown && errors.find('\n') == std::string::npos;
  return fits ? ": " + errors : "";
}

}  // namespace

TestRun::TestRun(const Submission& submission, const Test& test)
    : submission_(submission), test_(test), scratch_(submission.options.scratch) {
  if (!test.fault.empty()) return;
  const GradeOptions& options = submission.options;
  fs::create_directory(scratch_.path() / "work");
  os::writeInPlace(scratch_.pathOf("stdin"), options.usesStreams ? test.text : "");
  for (const std::string& name : inEitherCase(options.inputFile)) {
    if (options.usesFiles) os::writeInPlace(scratch_.pathOf("work/" + name), test.text);
  }
  const os::File input = os::File::open(scratch_.pathOf("stdin"), os::Access::kRead);
  const os::File output = os::File::open(scratch_.pathOf("stdout"), os::Access::kCreateNew);
  const os::File errors = os::File::open(scratch_.pathOf("stderr"), os::Access::kCreateNew);
  bytesGiven_ = bytesOnDisk();
  makeFolder(scratch_.path() / "temporary");
  useForTemporaryFiles(scratch_.path() / "temporary");
  try {
    child_.emplace(os::ProcessSpec{submission.command, scratch_.pathOf("work"), input, output, errors,
                                   options.limitsFor(submission.language), options.scratch.u8string()});
  } catch (const Error& error) {
    if (!submission.language.empty()) throw;
    throw Error(concat(error.what(), "; give a source file without --, or a compiled program after it"));
  }
}

std::optional<TestResult> TestRun::waitForEnd(std::chrono::milliseconds timeout) {
  if (!child_) return TestResult{Verdict{Outcome::kFail, test_.fault}};
  const std::optional<os::ProcessResult> ending = child_->waitForEnd(timeout);
  if (os::wasInterrupted()) throw Interrupted();
  if (bytesOnDisk() > bytesGiven_ + kMaxBytes) {
    return TestResult{Verdict{Outcome::kWrongFormat, concat("it wrote more than the limit of ", kMaxMebibytes, " MiB")},
                      {},
                      contentsOf(scratch_.pathOf("stdout")).substr(0, kMaxKept)};
  }
  if (!ending) return std::nullopt;
  child_.reset();
  if (ending->failure == "exit status 9009")
    throw Error(submission_.command.front() + " is only a placeholder; install the real one");
  const TestResult result = resultOf(*ending);
  if (!result.isOk()) requireRoomOnDisk(scratch_.path());
  return result;
}

std::uint64_t TestRun::bytesOnDisk() const {
  std::uint64_t bytes = 0;
  for (const fs::path& folder : {scratch_.path(), submission_.builtIn}) {
    forEachEntry(folder, [&](const fs::directory_entry& entry) {
      std::error_code failure;
      const std::uint64_t size = entry.is_symlink(failure) ? 0 : entry.file_size(failure);
      bytes += failure ? 0 : size;
    });
  }
  return bytes;
}

TestResult TestRun::resultOf(const os::ProcessResult& ending) const {
  const GradeOptions& options = submission_.options;
  std::string answer = options.usesStreams ? contentsOf(scratch_.pathOf("stdout")) : "";
  bool wroteFile = false;
  for (const std::string& name : inEitherCase(options.outputFile)) {
    if (!options.usesFiles || !exists(scratch_.pathOf("work/" + name))) continue;
    answer = contentsOf(scratch_.pathOf("work/" + name));
    wroteFile = true;
  }
  std::string errors = submission_.cleanErrors(contentsOf(scratch_.pathOf("stderr")));
  errors.erase(0, errors.size() - std::min(errors.size(), kMaxKept));
  const auto cutShort = [&](Outcome outcome, const std::string& message) {
    return TestResult{Verdict{outcome, message}, ending.meter.time(), answer.substr(0, kMaxKept), errors};
  };

  const os::ExceededLimit exceededLimit = ending.meter.exceededLimit();
  if (exceededLimit == os::ExceededLimit::kMemory || (!ending.failure.empty() && ranOutOfMemory(errors))) {
    return cutShort(Outcome::kMemoryLimit,
                    concat("it needs more than the limit of ", options.megabytes, " MB of memory"));
  }
  if (exceededLimit == os::ExceededLimit::kIdle)
    return cutShort(Outcome::kTimeLimit, "it was asleep, or waiting for something, too long");
  if (exceededLimit != os::ExceededLimit::kNone) {
    const std::string language = inLowerCase(submission_.language);
    const std::string option = exceededLimit == os::ExceededLimit::kWall ? "--time-limit SECONDS"
                                                                         : concat("--cpu-limit ", language, "=SECONDS");
    const bool isSlowLanguage = language == "python" || language == "java";
    return cutShort(Outcome::kTimeLimit, "it was still running at the time limit" +
                                             (isSlowLanguage ? concat("; ", option, " gives it more") : ""));
  }
  if (!ending.failure.empty()) return cutShort(Outcome::kRuntimeError, ending.failure + ifOneLine(errors));

  Verdict verdict = test_.checker(answer);
  if (!wroteFile && answer.empty() && (!verdict.isOk() || !options.usesStreams))
    verdict = {Outcome::kWrongFormat, whyNoAnswer()};
  return {verdict, ending.meter.time(), answer, errors};
}

std::string TestRun::whyNoAnswer() const {
  const GradeOptions& options = submission_.options;
  std::set<std::string> others;
  forEachEntry(scratch_.path() / "work", [&](const fs::directory_entry& entry) {
    if (const std::string name = entry.path().filename().u8string(); !isFixedName(options, name)) others.insert(name);
  });
  const std::string wrote = others.empty() ? "" : concat("it wrote ", inQuotes(*others.begin()), ", but ");
  if (!options.usesFiles) return wrote + "the output is empty";
  return concat(wrote, "it did not write ", options.outputFile, options.usesStreams ? " or print anything" : "",
                "; --files takes other names");
}

// Reads what was compiled and not the source, which often names input.txt under #ifdef.
std::string adviceOnFileNames(const Submission& submission, const std::string& program) {
  std::vector<fs::path> files;
  for (const std::string& word : submission.command) {
    const fs::path path = fs::u8path(word);
    if (path.is_absolute()) files.push_back(path);
    files.push_back(fs::u8path(word + ".class"));
  }
  forEachEntry(submission.builtIn, [&](const fs::directory_entry& entry) {
    if (entry.path().extension() == ".class") files.push_back(entry.path());
  });
  std::set<std::string> names;
  for (const fs::path& file : files) {
    const std::string bytes = contentsOf(file.u8string());
    const std::string lowerCase = inLowerCase(bytes);
    for (const std::string& name :
         CommandLine{"input.txt", "output.txt", program + ".in", program + ".out", program + ".txt"}) {
      const std::size_t at = lowerCase.find(name);
      if (at != std::string::npos && !isFixedName(submission.options, bytes.substr(at, name.size()))) {
        names.insert(bytes.substr(at, name.size()));
      }
    }
  }
  if (names.empty()) return "";
  const GradeOptions& options = submission.options;
  return concat("the solution names ", joinedWithAnd({names.begin(), names.end()}), ", but here ",
                options.usesFiles ? concat("the files are ", options.inputFile, " and ", options.outputFile,
                                           "; --files IN OUT takes other names")
                                  : "it gets only the standard streams");
}

}  // namespace common
