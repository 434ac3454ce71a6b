// How a solution did on one test.
#pragma once

#include <array>
#include <chrono>
#include <string>

namespace common {

enum class Grade { kOk, kWrongAnswer, kWrongFormat, kBadTest, kTooSlow, kCrashed };

inline const char* nameOf(Grade grade) {
  constexpr std::array<const char*, 6> kNames{"OK", "WA", "PE", "FAIL", "TL", "RE"};
  return kNames[static_cast<std::size_t>(grade)];
}

using Seconds = std::chrono::duration<double>;

struct TestResult {
  Grade grade = Grade::kOk;
  std::string message;
  Seconds time{};
  std::string answer = {};

  bool passed() const { return grade == Grade::kOk; }
};

}  // namespace common
