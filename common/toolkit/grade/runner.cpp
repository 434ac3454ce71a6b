#include "common/toolkit/grade/runner.h"

#include <array>
#include <set>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostKept = 1 << 20;  // of errors, and of an answer that was cut short

std::set<std::string> inEitherCase(const std::string& name) { return {name, inLowerCase(name), inUpperCase(name)}; }

bool isFixedName(const Terms& terms, const std::string& name) {
  return terms.usesFiles && inEitherCase(terms.inputFile).count(name) + inEitherCase(terms.outputFile).count(name) > 0;
}

// What C++, Java and Python say when one request is too large to be granted at all.
bool ranOutOfMemory(const std::string& errors) {
  return errors.find("std::bad_alloc") != std::string::npos || errors.find("MemoryError") != std::string::npos;
}

// A longer text is shown once, on lines of its own.
std::string ifOneLine(const std::string& errors) {
  constexpr std::size_t kMostShown = 200;
  const bool fits = !errors.empty() && errors.size() <= kMostShown && errors.find('\n') == std::string::npos;
  return fits ? ": " + errors : "";
}

}  // namespace

TestRun::TestRun(const Submission& submission, const Test& test)
    : submission_(submission), test_(test), scratch_(submission.terms.scratch) {
  if (!test.fault.empty()) return;
  const Terms& terms = submission.terms;
  fs::create_directory(scratch_.path() / "work");
  os::writeInPlace(scratch_.pathOf("stdin"), terms.usesStreams ? test.text : "");
  for (const std::string& name : inEitherCase(terms.inputFile)) {
    if (terms.usesFiles) os::writeInPlace(scratch_.pathOf("work/" + name), test.text);
  }
  const os::File input = os::File::open(scratch_.pathOf("stdin"), os::Access::kRead);
  const os::File output = os::File::open(scratch_.pathOf("stdout"), os::Access::kCreateNew);
  const os::File errors = os::File::open(scratch_.pathOf("stderr"), os::Access::kCreateNew);
  try {
    child_.emplace(os::Launch{submission.command, scratch_.pathOf("work"), input, output, errors,
                              terms.limitsFor(submission.language), terms.scratch.u8string()});
  } catch (const Error& error) {
    if (!submission.language.empty()) throw;
    throw Error(concat(error.what(), "; give a source file without --, or a compiled program after it"));
  }
}

std::optional<TestResult> TestRun::waitForEnd(std::chrono::milliseconds patience) {
  if (!child_) return TestResult{Grade::kNotGraded, test_.fault};
  const std::optional<os::Ending> ending = child_->waitForEnd(patience);
  if (os::wasInterrupted()) throw Interrupted();
  if (holdsFlood()) {
    return TestResult{Grade::kWrongFormat,
                      concat("it wrote more than the limit of ", kMostMebibytes, " MiB"),
                      {},
                      contentsOf(scratch_.pathOf("stdout")).substr(0, kMostKept)};
  }
  if (!ending) return std::nullopt;
  child_.reset();
  return resultOf(*ending);
}

bool TestRun::holdsFlood() const {
  bool found = false;
  forEachEntry(scratch_.path(), [&](const fs::directory_entry& entry) {
    std::error_code failure;
    found = found || (entry.file_size(failure) > kMostBytes && !failure);
  });
  return found;
}

TestResult TestRun::resultOf(const os::Ending& ending) const {
  const Terms& terms = submission_.terms;
  std::string answer = terms.usesStreams ? contentsOf(scratch_.pathOf("stdout")) : "";
  bool wroteFile = false;
  for (const std::string& name : inEitherCase(terms.outputFile)) {
    if (!terms.usesFiles || !exists(scratch_.pathOf("work/" + name))) continue;
    answer = contentsOf(scratch_.pathOf("work/" + name));
    wroteFile = true;
  }
  std::string errors = tidied(contentsOf(scratch_.pathOf("stderr")), submission_.builtIn);
  errors.erase(0, errors.size() - std::min(errors.size(), kMostKept));
  const auto cutShort = [&](Grade grade, const std::string& message) {
    return TestResult{grade, message, ending.meter.time(), answer.substr(0, kMostKept), errors};
  };

  const os::Breach breach = ending.meter.breach();
  if (breach == os::Breach::kMemory || (!ending.failure.empty() && ranOutOfMemory(errors))) {
    return cutShort(Grade::kTooLarge, concat("it needs more than the limit of ", terms.megabytes, " MB of memory"));
  }
  if (breach == os::Breach::kIdle)
    return cutShort(Grade::kTooSlow, "it was asleep, or waiting for something, too long");
  if (breach != os::Breach::kNone) return cutShort(Grade::kTooSlow, "it was still running at the time limit");
  if (!ending.failure.empty()) return cutShort(Grade::kCrashed, ending.failure + ifOneLine(errors));

  Verdict verdict = test_.checker(answer);
  if (!wroteFile && answer.empty() && (!verdict.isOk() || !terms.usesStreams))
    verdict = {Outcome::kWrongFormat, whyNoAnswer()};
  constexpr std::array<Grade, 4> kGrades{Grade::kOk, Grade::kWrongAnswer, Grade::kWrongFormat, Grade::kNotGraded};
  return {kGrades[static_cast<std::size_t>(verdict.outcome)], verdict.message, ending.meter.time(), answer, errors};
}

std::string TestRun::whyNoAnswer() const {
  const Terms& terms = submission_.terms;
  std::set<std::string> others;
  forEachEntry(scratch_.path() / "work", [&](const fs::directory_entry& entry) {
    if (const std::string name = entry.path().filename().u8string(); !isFixedName(terms, name)) others.insert(name);
  });
  const std::string wrote = others.empty() ? "" : concat("it wrote ", inQuotes(*others.begin()), ", but ");
  if (!terms.usesFiles) return wrote + "the output is empty";
  return concat(wrote, "it did not write ", terms.outputFile, terms.usesStreams ? " or print anything" : "",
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
      if (at != std::string::npos && !isFixedName(submission.terms, bytes.substr(at, name.size()))) {
        names.insert(bytes.substr(at, name.size()));
      }
    }
  }
  if (names.empty()) return "";
  const Terms& terms = submission.terms;
  return concat("the solution names ", listed({names.begin(), names.end()}), ", but here ",
                terms.usesFiles ? concat("the files are ", terms.inputFile, " and ", terms.outputFile,
                                         "; --files IN OUT takes other names")
                                : "it gets only the standard streams");
}

}  // namespace common
