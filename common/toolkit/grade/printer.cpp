#include "common/toolkit/grade/printer.h"

#include <cmath>
#include <tuple>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/table.h"

namespace common {

std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result) {
  const long milliseconds = std::lround(result.time.count() * 1000);
  const std::string seconds = concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1), 's');
  return printable(concat(paddedRight(test, nameWidth), ' ', paddedRight(nameOf(result.outcome), 4), ' ', seconds, ' ',
                          result.message)) +
         '\n';
}

void reportErrors(const std::string& heading, const TestResult& result) {
  constexpr std::size_t kMaxLines = 30;
  if (result.message.find(result.errors) != std::string::npos) return;
  os::report(heading);
  os::File::standardError().write(quotedLines(result.errors, kMaxLines));
}

void Results::add(const Test& test, TestResult result) {
  if (!result.isOk() && test.fault.empty() && (!kept || test.isBetterToShowThan(*kept)))
    std::tie(kept, onKept) = std::tie(test, result);
  std::string().swap(result.answer);
  if (result.isOk()) std::string().swap(result.errors);
  all.push_back(std::move(result));
}

std::size_t Results::passed() const {
  return static_cast<std::size_t>(
      std::count_if(all.begin(), all.end(), [](const Verdict& each) { return each.isOk(); }));
}

double Results::points(const std::vector<Group>& groups) const {
  std::vector<Outcome> outcomes;
  for (const TestResult& result : all) outcomes.push_back(result.outcome);
  return all.empty() ? 0 : pointsOf(groups, outcomes);
}

// Returns what to tell the user. Grading goes on even if the files cannot be written.
static std::string keepFailure(const std::string& program, const Test& test, const TestResult& result) {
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

int reportAtEnd(const Results& results, const Submission& submission, const std::string& program) {
  if (const std::optional<Test>& kept = results.kept) {
    const auto hasCrashed = [](const TestResult& each) {
      return each.outcome == Outcome::kRuntimeError && !each.errors.empty();
    };
    const auto crash = std::find_if(results.all.begin(), results.all.end(), hasCrashed);
    if (hasCrashed(results.onKept)) {
      reportErrors(concat("on ", kept->name, ", the solution said:"), results.onKept);
    } else if (crash != results.all.end()) {
      reportErrors("when it first crashed, the solution said:", *crash);
    }
    if (results.failsNearlyAll()) os::report(adviceOnFileNames(submission, program));
    os::report(keepFailure(program, *kept, results.onKept));
  }
  os::writeInPlace("-", concat("passed ", results.passed(), " of ", results.all.size(), '\n'));
  return results.passed() == results.all.size() ? kSuccess : kNegativeResult;
}

}  // namespace common
