// Holds a running command to its limits, from samples of what it uses.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

namespace common {
using Seconds = std::chrono::duration<double>;
}

namespace common::os {

struct Limits {
  Seconds cpu = Seconds::max();
  Seconds wall = Seconds::max();
  Seconds idle = Seconds::max();  // asleep or waiting for input; to wait for a free core is not to be idle
  std::uint64_t bytes = 0;        // of memory in use, and of stack; address space that is only reserved is free
  std::uint64_t namelessBytes = UINT64_MAX;  // in open files that have no name, and so are in no folder
};

struct Usage {
  Seconds cpu{};
  std::uint64_t bytes = 0;
  std::optional<bool> isRunnable = false;  // nothing where the system does not tell
  bool seesCommand = true;                 // false where a command is measured only when it ends
  std::uint64_t namelessBytes = 0;
};

enum class ExceededLimit { kNone, kMemory, kFiles, kCpu, kWall, kIdle };

class UsageMeter {
 public:
  explicit UsageMeter(const Limits& limits) : limits_(limits) {}

  void add(const Usage& usage) {
    constexpr Seconds kLongestStep{0.1};  // a longer gap means that the grader itself was not running
    const Seconds now = std::chrono::steady_clock::now() - start_;
    constexpr Seconds kLongestTurn{0.25};  // a command that ran this recently is probably waiting for a core
    if (usage.cpu > cpu_) lastRan_ = now;
    const bool isBusy = usage.cpu > cpu_ || usage.isRunnable.value_or(now - lastRan_ < kLongestTurn);
    if (!isBusy) idle_ += std::min(now - wall_, kLongestStep);
    seesCommand_ = seesCommand_ && usage.seesCommand;
    wall_ = now;
    cpu_ = std::max(cpu_, usage.cpu);
    bytes_ = std::max(bytes_, usage.bytes);
    namelessBytes_ = std::max(namelessBytes_, usage.namelessBytes);
  }

  std::uint64_t peakBytes() const { return bytes_; }

  ExceededLimit exceededLimit() const {
    if (bytes_ > limits_.bytes) return ExceededLimit::kMemory;
    if (namelessBytes_ > limits_.namelessBytes) return ExceededLimit::kFiles;
    // A child that is gone before we see it, and that nobody waits for, leaves no trace of its time.
    constexpr double kSlowestShare = 20;
    if (cpu_ > limits_.cpu || wall_ > kSlowestShare * limits_.cpu + limits_.idle) return ExceededLimit::kCpu;
    if (wall_ > limits_.wall) return ExceededLimit::kWall;
    if (idle_ <= limits_.idle) return ExceededLimit::kNone;
    return seesCommand_ ? ExceededLimit::kIdle : ExceededLimit::kCpu;  // what we cannot see may well be busy
  }

  // Processor time, unless the wall clock is the limit that counts.
  Seconds time() const {
    return limits_.cpu == Seconds::max() || exceededLimit() == ExceededLimit::kWall ? wall_ : cpu_;
  }

 private:
  Limits limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Seconds cpu_{};
  Seconds wall_{};
  Seconds idle_{};
  Seconds lastRan_{};
  std::uint64_t bytes_ = 0;
  std::uint64_t namelessBytes_ = 0;
  bool seesCommand_ = true;
};

}  // namespace common::os
