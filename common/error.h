// The one way in which a run fails: a line for the user, and an exit status.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "common/text.h"

namespace common {

constexpr int kSuccess = 0;
constexpr int kNegativeResult = 1;  // no solution, a faulty answer, a failed test
constexpr int kError = 2;           // bad input, bad usage, or a file that cannot be read or written

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, int status = kError) : std::runtime_error(message), status_(status) {}
  Error(const std::string& file, std::int64_t line, const std::string& cause)
      : Error(concat(file, ':', line, ": ", cause)) {}

  int status() const { return status_; }

 private:
  int status_;
};

// A mistake in the call, after which the program points to its help.
class UsageError : public Error {
 public:
  explicit UsageError(const std::string& message) : Error(message) {}
};

}  // namespace common
