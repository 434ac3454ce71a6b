// StateSet's vector twin: buckets of eight states, which one instruction compares. Emptying it clears only their
// counts.
#pragma once

#include <memory>
#include <vector>

#include "gridlock/solver/lanes.h"

namespace gridlock {

class BucketSet {
  struct alignas(64) Bucket {
    std::array<Slots, kLanes> states;
  };

 public:
  // Empties the set and sizes it for a few times `expected` states.
  void reset(std::size_t expected) {
    constexpr unsigned kLeastBits = 10;
    constexpr unsigned kCachedBits = 12;  // a larger table misses the cache, so it is kept fuller
    unsigned bits = kLeastBits;
    while (5 * common::bit(bits) < expected * (bits < kCachedBits ? 5 : 3)) ++bits;
    shift_ = kMostSlots - bits;
    counts_.assign(common::bit(bits), 0);
    if (counts_.size() <= allocated_) return;
    buckets_.reset();
    buckets_.reset(new Bucket[allocated_ = counts_.size()]);  // left untouched, since untouched memory is free
  }

  std::size_t capacity() const { return counts_.size() * kLanes / 2; }

  VECTOR_CODE Lanes bucketsOf(Lanes states) const { return states * common::kGoldenRatio >> shift_; }

  // Sets isNew[i] for each state. They go in one by one, since two of them may be the same.
  VECTOR_CODE void insert(const Slots* states, const Slots* homes, std::size_t count, std::uint8_t* isNew) {
    Bucket* const buckets = buckets_.get();
    std::uint8_t* const counts = counts_.data();
    const std::size_t last = counts_.size() - 1;
    for (std::size_t i = 0; i < count; ++i) {
      const Slots state = states[i];
      for (std::size_t home = homes[i];; home = (home + 1) & last) {
        const unsigned used = counts[home];
        const unsigned matches = _mm512_cmpeq_epi64_mask(raw(load(buckets[home].states.data())), raw(everyLane(state)));
        const bool isAbsent = _bzhi_u32(matches, used) == 0;
        isNew[i] = isAbsent;
        if (__builtin_expect(used < kLanes, 1)) {
          buckets[home].states[used] = state;  // overwritten by the next one unless it is new
          counts[home] = static_cast<std::uint8_t>(used + isAbsent);
          break;
        }
        if (!isAbsent) break;
      }
    }
  }

 private:
  std::unique_ptr<Bucket[]> buckets_;
  std::size_t allocated_ = 0;
  std::vector<std::uint8_t> counts_;
  unsigned shift_ = 0;
};

}  // namespace gridlock
