// What a judge says about an answer or a solution.
#pragma once

#include <cstdlib>
#include <functional>

#include "common/io/source.h"

namespace common {

// A checker gives the first four, whose values are testlib's exit statuses. Running a solution may give the rest.
enum class Outcome { kOk, kWrongAnswer, kWrongFormat, kFail, kTimeLimit, kMemoryLimit, kRuntimeError, kCompileError };

struct Verdict {
  Outcome outcome = Outcome::kOk;
  std::string message;

  bool isOk() const { return outcome == Outcome::kOk; }
};

// ejudge reads a checker's arguments and a validator's status in its own way.
inline bool isUnderEjudge() {
  const char* value = std::getenv("EJUDGE");
  return value != nullptr && std::string_view(value) == "1";
}

// Judges answers to one test.
using Checker = std::function<Verdict(std::string_view answer)>;
// Throws an Error if the test is bad or has no solution.
using MakeChecker = Checker (*)(Source test);

}  // namespace common
