#include "common/tools/grade/printer.h"

#include "common/io/output.h"
#include "common/tools/cli/table.h"
#include "common/tools/grade/run/hints.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

std::string fingerprintOf(const std::string& stem) {
  return concat(std::hash<std::string>()(concat(stem, contentsOf(stem + ".in"), '\0', contentsOf(stem + ".got"))));
}

// Returns what to tell the user. Grading goes on even if the files cannot be written.
// A hidden file has a hash of the files that the last run wrote. Only files that still have that hash are overwritten.
std::string keepFailure(const std::string& program, const Test& test, const TestResult& result) {
  const std::string lastKept = concat('.', program, "-failed");
  const auto isFreeFor = [](const std::string& path, const std::string& bytes) {
    return !exists(path) || contentsOf(path) == bytes;
  };
  for (int number = 1;; ++number) {
    const std::string stem = concat(program, "-failed", number > 1 ? concat('-', number) : "");
    const bool isFree = isFreeFor(stem + ".in", test.text) && isFreeFor(stem + ".got", result.answer);
    if (!isFree && fingerprintOf(stem) != contentsOf(lastKept)) continue;
    try {
      writeOutput(stem + ".in", test.text);
      writeOutput(stem + ".got", result.answer);
      writeOutput(lastKept, fingerprintOf(stem));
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

void reportFailure(const Results& results, const std::vector<std::string>& testNames, const Submission& submission,
                   const std::string& program) {
  const auto hasCrashed = [](const std::optional<TestResult>& each) {
    return each->outcome == Outcome::kRuntimeError && !each->errors.empty();
  };
  const auto crash = std::find_if(results.ofTests.begin(), results.ofTests.end(), hasCrashed);
  if (hasCrashed(results.failure)) {
    reportErrors(concat("on ", results.failedTest->name, ", the solution said:"), results.failure);
  } else if (crash != results.ofTests.end()) {
    const std::string& name = testNames[static_cast<std::size_t>(crash - results.ofTests.begin())];
    reportErrors(concat("on another test, ", name, ", it crashed and said:"), **crash);
  }
  if (results.failsNearlyAll()) os::report(remarkOnFileNames(submission, program).withAdvice());
  os::report(keepFailure(program, *results.failedTest, results.failure));
}

}  // namespace common
