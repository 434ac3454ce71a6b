#include "common/tools/grade/run/runner.h"

#include "common/io/output.h"
#include "common/io/streams.h"
#include "common/tools/grade/run/environment.h"
#include "common/tools/os/scratch.h"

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

// A source runs in a fresh copy of all that was built, so that no test sees what another has left.
class TestRun {
 public:
  TestRun(const Submission& built, const Test& test)
      : built_(built), test_(test), submission_(built.copiedTo(scratch_.path() / "work")) {}

  TestResult run() {
    os::writeInPlace(scratch_.pathOf("stdin"), options_.usesStreams ? test_.text : "");
    for (const FixedFiles& files : options_.usesFiles ? options_.files : std::vector<FixedFiles>()) {
      for (const std::string& name : inEitherCase(files.input)) os::writeInPlace(pathBeside(name), test_.text);
    }
    const std::optional<os::ProcessResult> ending = runCommand();
    if (!ending || ending->meter.exceededLimit() == os::ExceededLimit::kFiles) {
      const Verdict verdict{Outcome::kWrongFormat, concat("it wrote more than the limit of ", kMaxMebibytes, " MiB")};
      return {verdict, {}, contentsOf(scratch_.pathOf("stdout")).substr(0, kMaxKept)};
    }
    TestResult result{{}, ending->meter.time(), answer()};
    result.errors = submission_.cleanErrors(contentsOf(scratch_.pathOf("stderr")));
    result.errors.erase(0, result.errors.size() - std::min(result.errors.size(), kMaxKept));
    result.peakBytes = ending->meter.peakBytes();
    if (ending->failure.empty() && ending->meter.exceededLimit() == os::ExceededLimit::kNone) {
      judgeAnswer(result);
    } else {
      judgeEnding(*ending, result);
    }
    if (!result.isOk()) requireRoomOnDisk(scratch_.path());
    return result;
  }

 private:
  std::string pathBeside(const std::string& name) const { return (submission_.builtIn / fs::u8path(name)).u8string(); }

  std::uint64_t bytesOnDisk() const {
    std::uint64_t bytes = 0;
    forEachEntry(scratch_.path(), [&](const fs::directory_entry& entry) {
      std::error_code failure;
      const std::uint64_t size = entry.is_symlink(failure) ? 0 : entry.file_size(failure);
      bytes += failure ? 0 : size;
    });
    return bytes;
  }

  std::optional<os::ProcessResult> runCommand() const try {
    const os::File input = os::File::open(scratch_.pathOf("stdin"), os::Access::kRead);
    const os::File output = os::File::open(scratch_.pathOf("stdout"), os::Access::kCreateNew);
    const os::File errors = os::File::open(scratch_.pathOf("stderr"), os::Access::kCreateNew);
    const fs::path temporary = scratch_.path() / "temporary";
    makeFolder(temporary);
    const std::vector<std::string> own{scratch_.pathOf("work"), temporary.u8string(), input.name(), output.name(),
                                       errors.name()};
    const std::uint64_t bytesAllowed = bytesOnDisk() + kMaxBytes;
    return runProcess(options_,
                      {submission_.command, submission_.builtIn.u8string(), input, output, errors,
                       options_.limitsFor(built_.language), options_.scratch.u8string(),
                       variablesFor(built_, Role::kSolution, temporary), confinementFor(built_, Role::kSolution, own)},
                      [&] { return bytesOnDisk() > bytesAllowed; });
  } catch (const Error& error) {
    if (built_.language != nullptr) throw Error(submission_.cleanErrors(error.what()));
    throw Error(concat(error.what(), "; give a source file without --, or a compiled program after it"));
  }

  // An output file wins over standard output. An empty one does only if it is right, as it may just have been opened.
  std::string answer() {
    for (const FixedFiles& files : options_.usesFiles ? options_.files : std::vector<FixedFiles>()) {
      for (const std::string& name : inEitherCase(files.output)) {
        hasOutputFile_ = hasOutputFile_ || exists(pathBeside(name));
        std::string text = contentsOf(pathBeside(name));
        if (!text.empty()) return text;
      }
    }
    const bool isEmptyFileRight = hasOutputFile_ && test_.checker("").isOk();
    return options_.usesStreams && !isEmptyFileRight ? contentsOf(scratch_.pathOf("stdout")) : "";
  }

  void judgeAnswer(TestResult& result) const {
    result.setVerdict(test_.checker(result.answer));
    const bool isNothingRight = result.isOk() && options_.usesStreams;  // a game may end with no cubes
    if (hasOutputFile_ || !result.answer.empty() || isNothingRight) return;
    std::string wrote;
    for (const fs::path& file : entriesOf(submission_.builtIn)) {
      const std::string name = file.filename().u8string();
      const bool wasGiven = (options_.usesFiles && options_.isFixedName(name)) ||
                            (built_.language != nullptr && exists((built_.builtIn / file.filename()).u8string()));
      if (!wasGiven && !isJunkFile(file)) wrote = concat("it wrote ", inQuotes(name), ", but ");
    }
    const std::string missing =
        concat("it did not write ", options_.files[0].output, options_.usesStreams ? " or print anything" : "");
    result.setVerdict({Outcome::kWrongFormat, wrote + (options_.usesFiles ? missing : "the output is empty")});
    if (options_.usesFiles) result.advice = "--files takes other names";
  }

  void judgeEnding(const os::ProcessResult& ending, TestResult& result) const {
    const os::ExceededLimit limit = ending.meter.exceededLimit();
    const Language* const language = built_.language;
    result.answer.resize(std::min(result.answer.size(), kMaxKept));
    if (limit == os::ExceededLimit::kMemory || ranOutOfMemory(result.errors)) {
      result.setVerdict(
          {Outcome::kMemoryLimit, concat("it needs more than the limit of ", options_.megabytes, " MB of memory")});
    } else if (limit == os::ExceededLimit::kNone) {
      result.setVerdict({Outcome::kRuntimeError, ending.failure + ifOneLine(result.errors)});
    } else if (limit == os::ExceededLimit::kIdle) {
      result.setVerdict({Outcome::kTimeLimit, "it was asleep, or waiting for something, too long"});
    } else {
      result.setVerdict({Outcome::kTimeLimit, "it was still running at the time limit"});
      if (language == nullptr || language->timeFactor <= 1) return;
      const std::string cpuOption = concat("--cpu-limit ", inLowerCase(language->name), "=SECONDS");
      result.advice = concat(limit == os::ExceededLimit::kWall ? "--time-limit SECONDS" : cpuOption, " gives it more");
    }
  }

  const Submission& built_;
  const GradeOptions& options_ = built_.options;
  const Test& test_;
  ScratchFolder scratch_{options_.scratch};
  Submission submission_;
  bool hasOutputFile_ = false;
};

}  // namespace

std::optional<os::ProcessResult> runProcess(const GradeOptions& options, const os::ProcessSpec& spec,
                                            const std::function<bool()>& mustStop) {
  os::ChildProcess child(spec);
  std::optional<os::ProcessResult> ending;
  while (!ending) {
    if (options.turn != nullptr) options.turn->unlock();
    ending = child.waitForEnd(std::chrono::milliseconds(10));
    if (options.turn != nullptr) options.turn->lock();
    if (os::wasInterrupted()) throw Interrupted();
    if (mustStop()) return std::nullopt;
  }
  return ending;
}

TestResult runTest(const Submission& submission, const Test& test) {
  if (!test.fault.empty()) return {{Outcome::kFail, test.fault}};
  return TestRun(submission, test).run();
}

}  // namespace common
