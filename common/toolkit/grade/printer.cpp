#include "common/toolkit/grade/printer.h"

#include <cmath>
#include <utility>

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

void ResultPrinter::add(const Test& test, const TestResult& result) {
  os::writeInPlace("-", lineOf(test.name, nameWidth_, result));
  if (result.outcome == Outcome::kRuntimeError && !result.errors.empty() && !std::exchange(hasShownErrors_, true)) {
    reportErrors(concat("on ", test.name, ", the solution said:"), result);
  }
  ++total_;
  if (result.isOk()) {
    ++passed_;
  } else if (showHint_.empty() && test.fault.empty()) {
    showHint_ = keep(test, result);
  }
}

int ResultPrinter::finish() const {
  if (!showHint_.empty() && failsNearlyAll(passed_, total_)) os::report(adviceOnFileNames(submission_, program_));
  os::report(showHint_);
  os::writeInPlace("-", concat("passed ", passed_, " of ", total_, '\n'));
  return passed_ == total_ ? kSuccess : kNegativeResult;
}

// Returns what to tell the user. Grading goes on even if the files cannot be written.
std::string ResultPrinter::keep(const Test& test, const TestResult& result) const {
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
