#include "common/toolkit/grade/transcript.h"

#include <cmath>
#include <utility>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/table.h"

namespace common {

std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result) {
  const long milliseconds = std::lround(result.time.count() * 1000);
  const std::string seconds = concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1), 's');
  return printable(
             concat(padded(test, nameWidth), ' ', padded(nameOf(result.grade), 4), ' ', seconds, ' ', result.message)) +
         '\n';
}

void reportErrors(const std::string& heading, const TestResult& result) {
  constexpr std::size_t kMostLines = 30;
  if (result.message.find(result.errors) != std::string::npos) return;
  os::report(heading);
  os::File::standardError().write(quotedLines(result.errors, kMostLines));
}

void Transcript::add(const Test& test, const TestResult& result) {
  os::writeInPlace("-", lineOf(test.name, nameWidth_, result));
  if (result.grade == Grade::kCrashed && !result.errors.empty() && !std::exchange(hasShownErrors_, true)) {
    reportErrors(concat("on ", test.name, ", the solution said:"), result);
  }
  ++total_;
  if (result.passed()) {
    ++passed_;
  } else if (howToSee_.empty() && test.fault.empty()) {
    howToSee_ = keep(test, result);
  }
}

int Transcript::finish() const {
  if (!howToSee_.empty() && failsNearlyAll(passed_, total_)) os::report(adviceOnFileNames(submission_, program_));
  os::report(howToSee_);
  os::writeInPlace("-", concat("passed ", passed_, " of ", total_, '\n'));
  return passed_ == total_ ? kSuccess : kNegativeResult;
}

// Returns what to tell the user. A folder that we cannot write must not cost them the grades.
std::string Transcript::keep(const Test& test, const TestResult& result) const {
  const auto isFreeFor = [](const std::string& path, const std::string& bytes) {
    return !exists(path) || contentsOf(path) == bytes;
  };
  for (int number = 1;; ++number) {
    const std::string stem = concat(program_, "-failed", number > 1 ? concat('-', number) : "");
    if (!isFreeFor(stem + ".in", test.text) || !isFreeFor(stem + ".got", result.answer)) continue;
    try {
      writeOutput(stem + ".in", test.text);
      writeOutput(stem + ".got", result.answer);
    } catch (const Error& error) {
      return error.what();
    }
    const std::string show = concat(program_, " show ", stem, ".in");
    if (!result.hasAnswer()) return "to see the first test that it failed, run: " + show;
    return concat("to see the first failure, run: ", show, ' ', stem, ".got");
  }
}

}  // namespace common
