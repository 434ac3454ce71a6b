#include "common/tools/grade/tests/results.h"

#include <array>
#include <cmath>

#include "common/tools/cli/table.h"

namespace common {

const char* nameOf(Outcome outcome) {
  constexpr std::array<const char*, 8> kNames{"OK", "WA", "PE", "FAIL", "TL", "ML", "RE", "CE"};
  return kNames[static_cast<std::size_t>(outcome)];
}

std::string lineOf(const std::string& test, std::size_t nameWidth, const TestResult& result) {
  const long milliseconds = std::lround(result.time.count() * 1000);
  const std::string seconds = concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1), 's');
  return printable(concat(paddedRight(test, nameWidth), ' ', paddedRight(nameOf(result.outcome), 4), ' ', seconds, ' ',
                          Remark{result.message, result.advice}.withAdvice())) +
         '\n';
}

void Results::set(std::size_t index, const Test& test, TestResult result) {
  if (!result.isOk() && test.fault.empty() && (!failedTest || test.isBetterToShowThan(*failedTest))) {
    failedTest = test;
    failure = result;
  }
  std::string().swap(result.answer);
  if (result.isOk()) std::string().swap(result.errors);
  ofTests.resize(std::max(ofTests.size(), index + 1));
  ofTests[index] = std::move(result);
}

std::size_t Results::count(Outcome outcome) const {
  const auto hasOutcome = [&](const std::optional<TestResult>& result) { return result && result->outcome == outcome; };
  return static_cast<std::size_t>(std::count_if(ofTests.begin(), ofTests.end(), hasOutcome));
}

std::string Results::peakMemory() const {
  std::uint64_t bytes = 0;
  for (const std::optional<TestResult>& result : ofTests) bytes = std::max(bytes, result ? result->peakBytes : 0);
  return concat((bytes >> 20) + 1, " MB");
}

bool Results::fails(std::size_t index) const {
  const std::optional<TestResult>& result = ofTests[index];
  return result && !result->isOk() && result->outcome != Outcome::kFail;
}

}  // namespace common
