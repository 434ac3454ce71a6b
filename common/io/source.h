// A whole input in memory, with the name that messages give it, and the answer to it.
#pragma once

#include <optional>

#include "common/io/file.h"

namespace common {

constexpr std::size_t kMaxMebibytes = 64;
constexpr std::size_t kMaxBytes = kMaxMebibytes << 20;

struct Source {
  std::string name;
  std::string bytes;
};

struct Answer {
  std::string text;
  std::vector<std::string> notes;  // for standard error, once the answer is written
  int status = kSuccess;
};

// Stops a little past kMaxBytes, so that an endless input ends too.
std::string readUpToLimit(os::File& file);

// Both refuse more than kMaxBytes. The path "-" is standard input.
Source readSource(os::File& file);
Source readSource(const std::string& path);

// The statement's own file names, which it spells in either case.
struct FixedFiles {
  std::string input;
  std::string output;
};

// The first spelling whose input `isThere`.
template <typename IsThere>
std::optional<FixedFiles> findFixedFiles(const std::string& program, IsThere isThere) {
  for (const auto spelled : {inLowerCase, inUpperCase}) {
    if (isThere(spelled(program + ".in"))) return FixedFiles{spelled(program + ".in"), spelled(program + ".out")};
  }
  return std::nullopt;
}

}  // namespace common
