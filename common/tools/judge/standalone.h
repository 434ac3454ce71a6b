// The mains of the one-file bundles. They run in judges' sandboxes, so they ask the system only about plain files.
#pragma once

#include <new>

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
    return kError;
  }
}

// Answers the fixed file if there is one, else standard input.
inline int solveOnJudge(const std::string& program, Answer (*answer)(Source)) {
  return reportingErrors([&] {
    const auto opens = [](const std::string& name) { return os::File::tryOpen(name, os::Access::kRead).has_value(); };
    const FixedFiles files = findFixedFiles(program, opens).value_or(FixedFiles{"-", "-"});
    os::writeInPlace(files.output, answer(readSource(files.input)).text);
    return kSuccess;
  });
}

}  // namespace common
