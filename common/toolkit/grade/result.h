// How a solution did on one test.
#pragma once

#include <array>
#include <string>

#include "common/toolkit/os/meter.h"

namespace common {

enum class Grade { kOk, kWrongAnswer, kWrongFormat, kNotGraded, kTooSlow, kTooLarge, kCrashed, kNotCompiled };

inline const char* nameOf(Grade grade) {
  constexpr std::array<const char*, 8> kNames{"OK", "WA", "PE", "FAIL", "TL", "ML", "RE", "CE"};
  return kNames[static_cast<std::size_t>(grade)];
}

struct TestResult {
  Grade grade = Grade::kOk;
  std::string message;
  Seconds time{};
  std::string answer = {};
  std::string errors = {};  // what it wrote to standard error

  bool passed() const { return grade == Grade::kOk; }
  // One that is wrong, and worth drawing.
  bool hasAnswer() const { return (grade == Grade::kWrongAnswer || grade == Grade::kWrongFormat) && !answer.empty(); }
};

}  // namespace common
