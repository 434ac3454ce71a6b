// Remembers small results of a pure function, and forgets one when another needs its place. Threads may share it.
#pragma once

#include <atomic>
#include <vector>

#include "common/bits.h"

namespace gridlock {

class Memo {
 public:
  // A word holds a key in its high 48 bits, and the result in the rest. No key is 0.
  template <typename Compute>
  int get(std::uint64_t key, Compute compute) {
    std::atomic<std::uint64_t>& word = words_[static_cast<std::size_t>(key * common::kGoldenRatio >> (64 - bits_))];
    const std::uint64_t known = word.load(std::memory_order_relaxed);
    if (known >> kBitsOfResult == key) return static_cast<int>(known & kMaxResult);
    const int result = std::min(compute(), kMaxResult);
    word.store(key << kBitsOfResult | static_cast<std::uint64_t>(result), std::memory_order_relaxed);
    return result;
  }

  // Only while no other thread uses it.
  void growTo(std::size_t words) {
    if (words <= words_.size()) return;
    bits_ = common::highestBitIndex(words) + 1;
    words_ = std::vector<std::atomic<std::uint64_t>>(std::size_t{1} << bits_);
  }

  std::size_t bytes() const { return words_.size() * sizeof words_[0]; }

  static constexpr int kMaxResult = 0xFFFF;

 private:
  static constexpr unsigned kBitsOfResult = 16;

  unsigned bits_ = 7;
  std::vector<std::atomic<std::uint64_t>> words_ = std::vector<std::atomic<std::uint64_t>>(std::size_t{1} << bits_);
};

}  // namespace gridlock
