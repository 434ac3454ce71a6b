// A hash set of states: open addressing, kept so empty that the first probe nearly always decides.
// It never grows by itself. The caller adds at most capacity() states, and then resets it.
#pragma once

#include <algorithm>
#include <vector>

#include "gridlock/solver/slots.h"

namespace gridlock {

class StateSet {
 public:
  // Empties the set and sizes it for a few times `expected` states. The cost follows that size, not an earlier one.
  void reset(std::size_t expected) {
    constexpr unsigned kLeastBits = 11;
    constexpr unsigned kCachedBits = 15;  // a larger table misses the cache, so it is kept fuller
    unsigned bits = kLeastBits;
    while (common::bit(bits) < expected * (bits < kCachedBits ? 16 : 6)) ++bits;
    shift_ = kMostSlots - bits;
    const auto size = static_cast<std::size_t>(common::bit(bits));
    if (size > cells_.capacity()) cells_ = std::vector<Slots>();  // frees the old table before the new one is taken
    cells_.clear();
    cells_.resize(size);
  }

  std::size_t capacity() const { return cells_.size() / 4; }

  // Returns whether the state is new. No branch depends on that, since the processor could not predict it.
  bool insert(Slots state) {
    auto index = static_cast<std::size_t>(state * common::kGoldenRatio >> shift_);
    Slots old = cells_[index];
    while (std::min(old, old ^ state) != 0) {  // neither empty nor this state, in one test
      index = (index + 1) & (cells_.size() - 1);
      old = cells_[index];
    }
    cells_[index] = state;
    return old == 0;
  }

 private:
  std::vector<Slots> cells_;  // 0 is empty: a state has at least the target's bit
  unsigned shift_ = 0;
};

}  // namespace gridlock
