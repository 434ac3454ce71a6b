// What every fuzz target shares. A target defines `fuzz`, and states what must hold with `require`.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "common/io/file.h"

void fuzz(const std::string& bytes);

inline void require(bool holds, const char* property) {
  if (holds) return;
  common::os::report(common::concat("broken property: ", property));
  std::abort();
}

// What the reader returns, or nothing if it refuses the input, which it must do in the usual form.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const common::Error& error) {
    const std::string message = error.what();
    require(message.rfind("f:", 0) == 0 && message.size() < 1200, "a refusal is short and names the file");
    require(message == common::printable(message), "a refusal is one printable line");
    return std::nullopt;
  }
}
