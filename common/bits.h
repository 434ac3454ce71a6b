// Names for the bit tricks that both solvers use.
#pragma once

#include <cassert>
#include <cstdint>

namespace common {

constexpr std::uint64_t bit(unsigned index) { return std::uint64_t{1} << index; }

// The top bits of a word times this make a good hash.
constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

// A mask that chooses without a branch.
constexpr std::uint64_t everyBitIf(bool condition) { return 0 - static_cast<std::uint64_t>(condition); }

// Tells the compiler to keep what follows out of the usual path.
constexpr bool unlikely(bool condition) {
#ifdef __GNUC__
  return __builtin_expect(condition, false) != 0;
#else
  return condition;
#endif
}

// Asks for that many lines of the cache, which will soon be read. The address need not be valid.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] unsigned lines = 1) {
#ifdef __GNUC__
  for (std::uintptr_t line = 0; line < lines; ++line)
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(address) + 64 * line));
#endif
}

constexpr std::uint64_t withoutLowestBit(std::uint64_t bits) { return bits & (bits - 1); }

inline unsigned lowestBitIndex(std::uint64_t bits) {
  assert(bits != 0);
#ifdef __GNUC__
  return static_cast<unsigned>(__builtin_ctzll(bits));
#else
  unsigned index = 0;
  while ((bits & bit(index)) == 0) ++index;
  return index;
#endif
}

inline unsigned highestBitIndex(std::uint64_t bits) {
  assert(bits != 0);
#ifdef __GNUC__
  return 63 - static_cast<unsigned>(__builtin_clzll(bits));
#else
  unsigned index = 63;
  while ((bits & bit(index)) == 0) --index;
  return index;
#endif
}

}  // namespace common
