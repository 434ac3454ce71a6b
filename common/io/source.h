// A whole input in memory, with the name that messages give it.
#pragma once

#include <cstddef>
#include <string>

#include "common/io/file.h"

namespace common {

constexpr std::size_t kMostMebibytes = 64;
constexpr std::size_t kMostBytes = kMostMebibytes << 20;

struct Source {
  std::string name;
  std::string bytes;
};

// Stops a little past kMostBytes, so that an endless input ends too.
std::string readUpToLimit(os::File& file);

// Both refuse more than kMostBytes. The path "-" is standard input.
Source readSource(os::File& file);
Source readSource(const std::string& path);

}  // namespace common
