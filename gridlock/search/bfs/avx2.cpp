// The search, built a second time for processors with AVX2 and BMI.
#include <cpuid.h>
#include <immintrin.h>

#include <cstdlib>
#include <string_view>

#include "gridlock/search/bfs/fast_search.h"

// Only functions with this mark hold such instructions, so the rest of the program runs on any processor.
#define AVX2_CODE [[gnu::target("avx2,bmi,bmi2")]]

namespace gridlock {
namespace {

// FourWords, in one register.
struct Avx2Words {
  using Vector = std::uint64_t __attribute__((vector_size(32), aligned(8)));
  Vector words;

  AVX2_CODE static Avx2Words load(const void* from) {
    return {Vector(_mm256_loadu_si256(static_cast<const __m256i*>(from)))};
  }
  AVX2_CODE static Avx2Words repeat(std::uint64_t word) { return {Vector{} + word}; }
  AVX2_CODE void store(void* to) const { _mm256_storeu_si256(static_cast<__m256i*>(to), __m256i(words)); }
  AVX2_CODE std::uint64_t anyBits() const { return words[0] | words[1] | words[2] | words[3]; }

  AVX2_CODE Avx2Words operator~() const { return {~words}; }
  AVX2_CODE Avx2Words operator&(const Avx2Words& other) const { return {words & other.words}; }
  AVX2_CODE Avx2Words operator|(const Avx2Words& other) const { return {words | other.words}; }
  AVX2_CODE Avx2Words operator^(const Avx2Words& other) const { return {words ^ other.words}; }
  AVX2_CODE Avx2Words operator-(const Avx2Words& other) const { return {words - other.words}; }
  AVX2_CODE Avx2Words operator<<(int bits) const { return {words << bits}; }
  AVX2_CODE Avx2Words operator>>(int bits) const { return {words >> bits}; }

  AVX2_CODE static void transpose(Avx2Words& w, Avx2Words& x, Avx2Words& y, Avx2Words& z) {
    const __m256i evenOfWx = _mm256_unpacklo_epi64(__m256i(w.words), __m256i(x.words));
    const __m256i oddOfWx = _mm256_unpackhi_epi64(__m256i(w.words), __m256i(x.words));
    const __m256i evenOfYz = _mm256_unpacklo_epi64(__m256i(y.words), __m256i(z.words));
    const __m256i oddOfYz = _mm256_unpackhi_epi64(__m256i(y.words), __m256i(z.words));
    constexpr int kLowHalves = 0x20;
    constexpr int kHighHalves = 0x31;
    w.words = Vector(_mm256_permute2x128_si256(evenOfWx, evenOfYz, kLowHalves));
    x.words = Vector(_mm256_permute2x128_si256(oddOfWx, oddOfYz, kLowHalves));
    y.words = Vector(_mm256_permute2x128_si256(evenOfWx, evenOfYz, kHighHalves));
    z.words = Vector(_mm256_permute2x128_si256(oddOfWx, oddOfYz, kHighHalves));
  }
};

// __builtin_cpu_supports would ask the processor many more questions, and each is slow in a virtual machine.
bool processorHasAvx2() {
  constexpr unsigned kNeeded = bit_AVX2 | bit_BMI | bit_BMI2;
  constexpr unsigned kSystemSavesRegisters = 0b110;
  unsigned a = 0, b = 0, c = 0, d = 0;
  __cpuid(1, a, b, c, d);
  if ((c & bit_OSXSAVE) == 0) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));  // g++ 8 has no _xgetbv
  if ((a & kSystemSavesRegisters) != kSystemSavesRegisters) return false;
  __cpuid_count(7, 0, a, b, c, d);
  return (b & kNeeded) == kNeeded;
}

}  // namespace

bool usesAvx2() {
  const char* choice = std::getenv("GRIDLOCK_SEARCH");
  static const bool kCanRun = processorHasAvx2();
  return kCanRun && (choice == nullptr || std::string_view(choice) != "portable");
}

// `flatten` compiles all that the search calls into this one function, and so with these instructions.
AVX2_CODE [[gnu::flatten]] void runWithAvx2(Bfs& bfs, const SlotTable& table, const Slots* starts, std::size_t count,
                                            const SearchOptions& options) {
  bfs.run<Avx2Words>(table, starts, count, options);
}

}  // namespace gridlock
