// What a checker says about an answer.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/io/source.h"

namespace common {

// The values are testlib's exit statuses.
enum class Outcome { kOk = 0, kWrongAnswer = 1, kWrongFormat = 2, kFail = 3 };

struct Verdict {
  Outcome outcome = Outcome::kOk;
  std::string message;

  bool isOk() const { return outcome == Outcome::kOk; }
};

// Judges answers to one test.
using Checker = std::function<Verdict(std::string_view answer)>;
// Throws an Error if the test is bad or has no solution.
using MakeChecker = Checker (*)(Source test);

}  // namespace common
