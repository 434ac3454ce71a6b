#include "common/toolkit/grade/runner.h"

#include <algorithm>
#include <array>
#include <set>
#include <thread>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::set<std::string> inEitherCase(const std::string& name) { return {name, inLowerCase(name), inUpperCase(name)}; }

// Calls `visit` for everything in the folder, which the command may be changing meanwhile.
template <typename Visit>
void forEachEntry(const fs::path& folder, Visit visit) {
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    visit(*entry);
  }
}

bool holdsFlood(const ScratchFolder& folder) {
  bool found = false;
  forEachEntry(folder.path(), [&](const fs::directory_entry& entry) {
    std::error_code failure;
    found = found || (entry.file_size(failure) > kMostBytes && !failure);
  });
  return found;
}

std::string endOfErrors(std::string errors) {
  constexpr std::size_t kMostShown = 200;
  errors.erase(errors.find_last_not_of(" \t\r\n") + 1);
  if (errors.size() > kMostShown) errors = "..." + errors.substr(errors.size() - kMostShown);
  std::replace_if(
      errors.begin(), errors.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return errors.empty() ? "" : ": " + errors;
}

os::Child startCommand(const os::Launch& launch) try { return os::Child::start(launch); } catch (const Error& error) {
  throw Error(
      concat(error.what(), "; give a compiled program, or an interpreter and its script: -- python3 solution.py"));
}

// The grade is kOk if the command ends well.
TestResult runCommand(const Submission& submission, const ScratchFolder& scratch) {
  const os::File input = os::File::open(scratch.pathOf("stdin"), os::Access::kRead);
  const os::File output = os::File::open(scratch.pathOf("stdout"), os::Access::kCreateNew);
  const os::File errors = os::File::open(scratch.pathOf("stderr"), os::Access::kCreateNew);
  const os::Child child = startCommand({submission.command, scratch.pathOf("work"), input, output, errors});
  const Clock::time_point start = Clock::now();
  for (std::chrono::microseconds pause = 100us;; pause = std::min<std::chrono::microseconds>(pause * 3 / 2, 5ms)) {
    const std::optional<std::string> end = child.waitForEnd(pause);
    const std::chrono::duration<double> time = Clock::now() - start;
    if (os::wasInterrupted()) throw Interrupted();
    if (holdsFlood(scratch))
      return {Grade::kWrongFormat, concat("it wrote more than the limit of ", kMostMebibytes, " MiB"), time};
    if (time > submission.timeLimit) return {Grade::kTooSlow, "it was still running at the time limit", time};
    if (end && !end->empty()) return {Grade::kCrashed, *end + endOfErrors(contentsOf(errors.name())), time};
    if (end) return {Grade::kOk, "", time};
  }
}

}  // namespace

TestResult runTest(const Submission& submission, const Test& test) {
  if (os::wasInterrupted()) throw Interrupted();
  if (!test.fault.empty()) return {Grade::kBadTest, test.fault};
  const ScratchFolder scratch;
  fs::create_directory(scratch.path() / "work");
  os::writeInPlace(scratch.pathOf("stdin"), submission.usesStreams ? test.text : "");
  if (submission.usesFiles) {
    for (const std::string& name : inEitherCase(submission.inputFile))
      os::writeInPlace(scratch.pathOf("work/" + name), test.text);
  }
  TestResult result = runCommand(submission, scratch);

  if (submission.usesStreams) result.answer = contentsOf(scratch.pathOf("stdout"));
  bool wroteFile = false;
  for (const std::string& name : inEitherCase(submission.outputFile)) {
    if (!submission.usesFiles || !exists(scratch.pathOf("work/" + name))) continue;
    result.answer = contentsOf(scratch.pathOf("work/" + name));
    wroteFile = true;
  }
  if (!result.passed()) {
    constexpr std::size_t kMostKeptOfFlood = 1 << 20;
    result.answer.resize(std::min(result.answer.size(), kMostKeptOfFlood));
    return result;
  }

  Verdict verdict = test.checker(result.answer);
  if (submission.usesFiles && !wroteFile && result.answer.empty() && (!verdict.isOk() || !submission.usesStreams)) {
    verdict = {Outcome::kWrongFormat,
               concat("it did not write ", submission.outputFile, submission.usesStreams ? " or print anything" : "",
                      "; --files takes other names")};
  }
  constexpr std::array<Grade, 4> kGrades{Grade::kOk, Grade::kWrongAnswer, Grade::kWrongFormat, Grade::kBadTest};
  result.grade = kGrades[static_cast<std::size_t>(verdict.outcome)];
  result.message = verdict.message;
  return result;
}

std::string contentsOf(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::u8path(path), ignored)) return "";
  std::optional<os::File> file = os::File::tryOpen(path, os::Access::kRead);
  return file ? readUpToLimit(*file) : "";
}

ScratchFolder::ScratchFolder() {
  std::error_code failure;
  const fs::path temporary = fs::temp_directory_path(failure);
  if (!failure) path_ = fs::absolute(temporary / ("grade-" + uniqueName()));
  if (failure || !fs::create_directory(path_, failure)) {
    throw Error("cannot make a scratch folder among the temporary files: " + failure.message());
  }
  fs::permissions(path_, fs::perms::owner_all, failure);
}

ScratchFolder::~ScratchFolder() {
  // The command may have locked its folders, and Windows holds a killed process's files for a moment.
  std::error_code failure;
  for (int tries = 0; tries < 20; ++tries) {
    fs::remove_all(path_, failure);
    if (!failure) return;
    forEachEntry(path_, [&](const fs::directory_entry& entry) {
      if (!entry.is_symlink(failure)) fs::permissions(entry.path(), fs::perms::owner_all, failure);
    });
    std::this_thread::sleep_for(tries * 5ms);
  }
}

}  // namespace common
