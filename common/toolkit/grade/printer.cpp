#include "common/toolkit/grade/printer.h"

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/table.h"
#include "common/toolkit/grade/hints.h"
#include "common/toolkit/os/scratch.h"

namespace common {
namespace {

// Returns what to tell the user. Grading goes on even if the files cannot be written.
std::string keepFailure(const std::string& program, const Test& test, const TestResult& result) {
  const auto isFreeFor = [](const std::string& path, const std::string& bytes) {
    return !exists(path) || contentsOf(path) == bytes;
  };
  for (int number = 1;; ++number) {
    const std::string stem = concat(program, "-failed", number > 1 ? concat('-', number) : "");
    if (!isFreeFor(stem + ".in", test.text) || !isFreeFor(stem + ".got", result.answer)) continue;
    try {
      writeOutput(stem + ".in", test.text);
      writeOutput(stem + ".got", result.answer);
    } catch (const Error& error) {
      return error.what();
    }
    const std::string show = concat(program, " show ", stem, ".in");
    if (!result.hasAnswer()) return "to see a test that it failed, run: " + show;
    return concat("to see a failure, run: ", show, ' ', stem, ".got");
  }
}

}  // namespace

void reportErrors(const std::string& heading, const TestResult& result) {
  constexpr std::size_t kMaxLines = 30;
  if (result.message.find(result.errors) != std::string::npos) return;
  os::report(heading);
  os::File::standardError().write(quotedLines(result.errors, kMaxLines));
}

void reportFailure(const Results& results, const Submission& submission, const std::string& program) {
  const auto hasCrashed = [](const std::optional<TestResult>& each) {
    return each->outcome == Outcome::kRuntimeError && !each->errors.empty();
  };
  const auto crash = std::find_if(results.ofTests.begin(), results.ofTests.end(), hasCrashed);
  if (hasCrashed(results.failure)) {
    reportErrors(concat("on ", results.failedTest->name, ", the solution said:"), results.failure);
  } else if (crash != results.ofTests.end()) {
    reportErrors("when it first crashed, the solution said:", **crash);
  }
  if (results.failsNearlyAll()) os::report(adviceOnFileNames(submission, program));
  os::report(keepFailure(program, *results.failedTest, results.failure));
}

}  // namespace common
