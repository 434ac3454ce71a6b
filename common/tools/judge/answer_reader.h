// Reads a contestant's answer as strictly as a judge does: 64-bit integers, with any white space between them.
#pragma once

#include <cstdint>

#include "common/error.h"

namespace common {

class FormatError : public Error {
 public:
  explicit FormatError(const std::string& message) : Error(message) {}
};

// Every fault is a FormatError, which only `number` and `expectEnd` throw. An answer over the limit has no numbers.
class AnswerReader {
 public:
  explicit AnswerReader(std::string_view answer);

  // The parts of `what` are joined only for an error.
  template <typename... Parts>
  std::int64_t number(const Parts&... what) {
    std::int64_t value = 0;
    if (!tryNumber(value)) failExpected(concat(what...));
    return value;
  }

  // Reads nothing unless the next word is a number.
  bool tryNumber(std::int64_t& value);
  bool atEnd() { return !isTooLong_ && nextWord().empty(); }
  void expectEnd(const std::string& after);
  int line() const { return line_; }

 private:
  std::string_view nextWord();
  [[noreturn]] void failExpected(const std::string& what);

  std::string_view rest_;
  bool isTooLong_;
  bool hasReadNumber_ = false;
  int line_ = 1;
};

}  // namespace common
