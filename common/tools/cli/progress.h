// A line on standard error that is rewritten while a long job runs. Only a terminal gets it.
#pragma once

#include <chrono>

#include "common/io/streams.h"

namespace common {

class Progress {
 public:
  ~Progress() { clear(); }

  bool isTerminal() const { return isTerminal_; }
  // True a few times a second, from the second second on.
  bool isDue() const { return isTerminal_ && Clock::now() >= next_; }

  void show(const std::string& text) {
    write(text);
    next_ = Clock::now() + std::chrono::milliseconds(250);
  }

  // For before anything else is printed.
  void clear() {
    if (shown_ > 0) write("");
  }

 private:
  using Clock = std::chrono::steady_clock;

  void write(const std::string& text) try {
    os::File::standardError().write(concat('\r', std::string(shown_, ' '), '\r', text));
    shown_ = text.size();
  } catch (const Error&) {
    // The job goes on even if the terminal is closed.
  }

  bool isTerminal_ = os::kindOf(os::File::standardError()) == os::FileKind::kTerminal;
  Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
  std::size_t shown_ = 0;
};

}  // namespace common
