// Eight words in one AVX-512 register, and names for what the vector search does with them.
#pragma once

#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"  // g++ 12 finds fault with its own header
#endif
#include <immintrin.h>

#include <array>

#include "gridlock/solver/slots.h"

// Only functions with this mark hold such instructions, so the rest of the program runs anywhere.
#define VECTOR_CODE [[gnu::target("avx512f,avx512bw,avx512cd,avx512dq,avx512vl,bmi,bmi2,popcnt")]]

namespace gridlock {

constexpr std::size_t kLanes = 8;
using Lanes = Slots __attribute__((vector_size(sizeof(Slots) * kLanes)));  // has the operators of a word
using LaneMask = __mmask8;                                                 // a bit for each lane

VECTOR_CODE inline __m512i raw(Lanes lanes) { return reinterpret_cast<__m512i>(lanes); }
VECTOR_CODE inline Lanes lanesOf(__m512i bits) { return reinterpret_cast<Lanes>(bits); }
VECTOR_CODE inline Lanes everyLane(Slots word) { return Lanes{} + word; }
VECTOR_CODE inline Lanes load(const Slots* words) { return lanesOf(_mm512_loadu_si512(words)); }
VECTOR_CODE inline Lanes loadBytes(const std::uint8_t* bytes) {
  return lanesOf(_mm512_cvtepu8_epi64(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes))));
}
VECTOR_CODE inline void store(Slots* words, Lanes lanes) { _mm512_storeu_si512(words, raw(lanes)); }
VECTOR_CODE inline void store(std::uint32_t* words, Lanes lanes) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(words), _mm512_cvtepi64_epi32(raw(lanes)));
}

// Among the chosen lanes, those in which the two share a bit.
VECTOR_CODE inline LaneMask overlap(Lanes a, Lanes b, LaneMask chosen = 0xFF) {
  return _mm512_mask_test_epi64_mask(chosen, raw(a), raw(b));
}
VECTOR_CODE inline unsigned countOf(std::uint64_t bits) { return static_cast<unsigned>(__builtin_popcountll(bits)); }
VECTOR_CODE inline Lanes bitIndex(Lanes oneBit) { return 63 - lanesOf(_mm512_lzcnt_epi64(raw(oneBit))); }

// The chosen lanes, moved to the front, and the reverse.
VECTOR_CODE inline Lanes packed(LaneMask chosen, Lanes lanes) {
  return lanesOf(_mm512_maskz_compress_epi64(chosen, raw(lanes)));
}
VECTOR_CODE inline Lanes unpacked(LaneMask chosen, Lanes lanes) {
  return lanesOf(_mm512_maskz_expand_epi64(chosen, raw(lanes)));
}

// words[index], for indices below 8.
VECTOR_CODE inline Lanes pick(const Slots* words, Lanes index) {
  return lanesOf(_mm512_permutexvar_epi64(raw(index), raw(load(words))));
}

VECTOR_CODE inline __m512i pickOf16(const Slots* words, Lanes index) {
  return _mm512_permutex2var_epi64(raw(load(words)), raw(index), raw(load(words + kLanes)));
}

// A word for each slot. Four permutes read it faster than one gather.
struct alignas(64) SlotColumn {
  std::array<Slots, kMostSlots> words;

  VECTOR_CODE Lanes operator[](Lanes slot) const {
    const LaneMask odd = overlap(slot, everyLane(16));
    const __m512i low = _mm512_mask_blend_epi64(odd, pickOf16(&words[0], slot), pickOf16(&words[16], slot));
    const __m512i high = _mm512_mask_blend_epi64(odd, pickOf16(&words[32], slot), pickOf16(&words[48], slot));
    return lanesOf(_mm512_mask_blend_epi64(overlap(slot, everyLane(32)), low, high));
  }
};

}  // namespace gridlock
