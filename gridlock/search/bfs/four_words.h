// Four 64-bit words that are worked on alike, in plain C++. avx2.cpp has the same operations as single instructions.
#pragma once

#include <cstdint>

namespace gridlock {

struct FourWords {
  std::uint64_t a;
  std::uint64_t b;
  std::uint64_t c;
  std::uint64_t d;

  static FourWords load(const void* from) {
    const auto* words = static_cast<const std::uint64_t*>(from);
    return {words[0], words[1], words[2], words[3]};
  }
  static FourWords repeat(std::uint64_t word) { return {word, word, word, word}; }
  void store(void* to) const {
    auto* words = static_cast<std::uint64_t*>(to);
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
  }
  std::uint64_t anyBits() const { return a | b | c | d; }

  FourWords operator~() const { return {~a, ~b, ~c, ~d}; }
  FourWords operator&(const FourWords& other) const { return {a & other.a, b & other.b, c & other.c, d & other.d}; }
  FourWords operator|(const FourWords& other) const { return {a | other.a, b | other.b, c | other.c, d | other.d}; }
  FourWords operator^(const FourWords& other) const { return {a ^ other.a, b ^ other.b, c ^ other.c, d ^ other.d}; }
  FourWords operator-(const FourWords& other) const { return {a - other.a, b - other.b, c - other.c, d - other.d}; }
  FourWords operator<<(int bits) const { return {a << bits, b << bits, c << bits, d << bits}; }
  FourWords operator>>(int bits) const { return {a >> bits, b >> bits, c >> bits, d >> bits}; }

  // Takes the four as the rows of a square, and leaves its columns in them.
  static void transpose(FourWords& w, FourWords& x, FourWords& y, FourWords& z) {
    const FourWords first{w.a, x.a, y.a, z.a};
    const FourWords second{w.b, x.b, y.b, z.b};
    const FourWords third{w.c, x.c, y.c, z.c};
    z = {w.d, x.d, y.d, z.d};
    w = first;
    x = second;
    y = third;
  }
};

}  // namespace gridlock
