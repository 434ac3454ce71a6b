// Compiles bits/stdc++.h once, which is most of the time that a contest solution takes to compile. g++ finds the result
// in the options' folder of headers, and passes over it where it does not fit a source.
#pragma once

#include "common/tools/grade/options.h"
#include "common/tools/os/process.h"
#include "common/tools/os/scratch.h"

namespace common {

class PrecompiledHeader {
 public:
  // Starts the compiler, if enough of the sources include the header to win its time back.
  PrecompiledHeader(const GradeOptions& options, const std::vector<std::filesystem::path>& sources);

  // Waits a millisecond at most. If the compiler fails, the sources do without it.
  bool isStillCompiling();

 private:
  void start(const Language& language);

  const GradeOptions& options_;
  ScratchFolder scratch_{options_.scratch};
  std::optional<os::ChildProcess> compiler_;
};

}  // namespace common
