// What one turn of a search may use, and how its loops keep to the time limit.
#pragma once

#include <cstdint>
#include <functional>

namespace gridlock {

struct Allowance {
  std::size_t threads = 1;
  std::uint64_t moreBytes = UINT64_MAX / 2;
  // Throws Limit::kTime or Limit::kInterrupt when the search must stop. Any thread may call it.
  std::function<void()> checkTime = [] {};
};

// Each loop that grows with the search counts its work here, in units of about 50 ns. One thread has one counter.
class WorkCounter {
 public:
  explicit WorkCounter(const Allowance& allowance) : allowance_(allowance) {}

  void add(std::uint64_t work) {
    constexpr std::uint64_t kWorkBetweenChecks = 2000;
    total_ += work;
    if (total_ < nextCheck_) return;
    nextCheck_ = total_ + kWorkBetweenChecks;
    allowance_.checkTime();
  }

  std::uint64_t total() const { return total_; }

 private:
  const Allowance& allowance_;
  std::uint64_t total_ = 0;
  std::uint64_t nextCheck_ = 0;
};

}  // namespace gridlock
