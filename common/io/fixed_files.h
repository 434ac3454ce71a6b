// The statement's own file names, which it spells in either case.
#pragma once

#include <optional>
#include <string>

#include "common/text.h"

namespace common {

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
