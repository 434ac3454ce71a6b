#include "common/tools/grade/run/runner.h"

#include <set>

#include "common/io/output.h"
#include "common/io/streams.h"
#include "common/tools/grade/run/environment.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxKept = 1 << 20;  // of errors, and of an answer that was cut short

// What C++, Java and Python say when one request is too large to be granted at all. A quoted line of code is not that.
bool ranOutOfMemory(std::string_view errors) {
  const std::string_view last = errors.substr(errors.rfind('\n') + 1);
  const std::string exception = concat(last.substr(0, last.find(':')), '\n');
  return hasPart(exception, "MemoryError\n") || hasPart(last, " std::bad_alloc") ||
         hasPart(errors, "\" java.lang.OutOfMemoryError");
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
  makeFolder(scratch_.path() / "work");
  os::writeInPlace(scratch_.pathOf("stdin"), options.usesStreams ? test.text : "");
  for (const FixedFiles& files : options.usesFiles ? options.files : std::vector<FixedFiles>()) {
    for (const std::string& name : inEitherCase(files.input))
      os::writeInPlace(scratch_.pathOf("work/" + name), test.text);
  }
  const os::File input = os::File::open(scratch_.pathOf("stdin"), os::Access::kRead);
  const os::File output = os::File::open(scratch_.pathOf("stdout"), os::Access::kCreateNew);
  const os::File errors = os::File::open(scratch_.pathOf("stderr"), os::Access::kCreateNew);
  bytesGiven_ = bytesOnDisk();
  makeFolder(scratch_.path() / "temporary");
  const std::vector<std::string> own{scratch_.pathOf("work"), scratch_.pathOf("temporary"), input.name(), output.name(),
                                     errors.name()};
  try {
    child_.emplace(os::ProcessSpec{submission.command, scratch_.pathOf("work"), input, output, errors,
                                   options.limitsFor(submission.language), options.scratch.u8string(),
                                   variablesFor(submission, Role::kSolution, scratch_.path() / "temporary"),
                                   confinementFor(submission, Role::kSolution, own)});
  } catch (const Error& error) {
    if (submission.language != nullptr) throw;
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
  if (ending->exitStatus == kStatusOfPlaceholder)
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
  const std::optional<std::string> inFile = options.usesFiles ? answerInFile() : std::nullopt;
  const std::string answer = inFile.value_or(options.usesStreams ? contentsOf(scratch_.pathOf("stdout")) : "");
  std::string errors = submission_.cleanErrors(contentsOf(scratch_.pathOf("stderr")));
  errors.erase(0, errors.size() - std::min(errors.size(), kMaxKept));
  if (const std::optional<Verdict> fault = faultOfRun(ending, errors)) {
    return {*fault, ending.meter.time(), answer.substr(0, kMaxKept), errors};
  }
  Verdict verdict = test_.checker(answer);
  const bool gaveNothing = !inFile && answer.empty();
  const bool isNothingRight = verdict.isOk() && options.usesStreams;  // a game may end with no cubes
  if (gaveNothing && !isNothingRight) verdict = {Outcome::kWrongFormat, whyNoAnswer()};
  return {verdict, ending.meter.time(), answer, errors};
}

// Nothing if it ended by itself, with status 0.
std::optional<Verdict> TestRun::faultOfRun(const os::ProcessResult& ending, const std::string& errors) const {
  const os::ExceededLimit limit = ending.meter.exceededLimit();
  if (limit == os::ExceededLimit::kMemory || (!ending.failure.empty() && ranOutOfMemory(errors))) {
    return Verdict{Outcome::kMemoryLimit,
                   concat("it needs more than the limit of ", submission_.options.megabytes, " MB of memory")};
  }
  if (limit == os::ExceededLimit::kIdle)
    return Verdict{Outcome::kTimeLimit, "it was asleep, or waiting for something, too long"};
  if (limit == os::ExceededLimit::kNone) {
    if (ending.failure.empty()) return std::nullopt;
    return Verdict{Outcome::kRuntimeError, ending.failure + ifOneLine(errors)};
  }
  const Language* const language = submission_.language;
  std::string advice;
  if (language != nullptr && language->timeFactor > 1) {
    const std::string cpuOption = concat("--cpu-limit ", inLowerCase(language->name), "=SECONDS");
    advice = concat("; ", limit == os::ExceededLimit::kWall ? "--time-limit SECONDS" : cpuOption, " gives it more");
  }
  return Verdict{Outcome::kTimeLimit, "it was still running at the time limit" + advice};
}

// Of several output files, one that holds something wins.
std::optional<std::string> TestRun::answerInFile() const {
  std::optional<std::string> answer;
  for (const FixedFiles& files : submission_.options.files) {
    for (const std::string& name : inEitherCase(files.output)) {
      const std::string path = scratch_.pathOf("work/" + name);
      if (exists(path) && answer.value_or("").empty()) answer = contentsOf(path);
    }
  }
  return answer;
}

std::string TestRun::whyNoAnswer() const {
  const GradeOptions& options = submission_.options;
  std::set<std::string> others;
  forEachEntry(scratch_.path() / "work", [&](const fs::directory_entry& entry) {
    const std::string name = entry.path().filename().u8string();
    if (!options.usesFiles || !options.isFixedName(name)) others.insert(name);
  });
  const std::string wrote = others.empty() ? "" : concat("it wrote ", inQuotes(*others.begin()), ", but ");
  if (!options.usesFiles) return wrote + "the output is empty";
  return concat(wrote, "it did not write ", options.files[0].output, options.usesStreams ? " or print anything" : "",
                "; --files takes other names");
}

}  // namespace common
