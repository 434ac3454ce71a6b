// The mains of the one-file bundles. They run in judges' sandboxes, so they only open, read, write and close files.
#pragma once

#include <new>
#include <optional>
#include <string>

#include "common/io/source.h"

namespace common {

template <typename Run>
int reportingErrors(Run run) {
  try {
    return run();
  } catch (const Error& error) {
    os::report(error.what());
    return error.status();
  } catch (const std::bad_alloc&) {
    os::report("out of memory");
    return kRefused;
  }
}

// Answers the fixed file if there is one, else standard input.
inline int solveOnJudge(const std::string& program, std::string (*solve)(Source)) {
  return reportingErrors([&] {
    for (const auto spelled : {inLowerCase, inUpperCase}) {
      const std::string input = spelled(program + ".in");
      if (std::optional<os::File> file = os::File::tryOpen(input, os::Access::kRead)) {
        os::writeInPlace(spelled(program + ".out"), solve(readSource(*file)));
        return kSuccess;
      }
    }
    os::writeInPlace("-", solve(readSource("-")));
    return kSuccess;
  });
}

}  // namespace common
