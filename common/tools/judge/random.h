// Seeded random numbers (SplitMix64) that are the same with every compiler, as the standard distributions are not.
// Users keep seeds, so neither these sequences nor the order in which a generator draws from them may ever change.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace common {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t bits = state_;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
  int between(int min, int max) { return min + static_cast<int>(next() % static_cast<unsigned>(max - min + 1)); }
  bool oneIn(std::size_t count) { return below(count) == 0; }

  // Leaves the first `fixed` items where they are.
  template <typename Item>
  void shuffle(std::vector<Item>& items, std::size_t fixed = 0) {
    for (std::size_t i = fixed; i < items.size(); ++i) std::swap(items[i], items[i + below(items.size() - i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace common
