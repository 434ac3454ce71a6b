// ejudge reads a checker's arguments and a validator's status in its own way.
#pragma once

#include <cstdlib>
#include <string_view>

namespace common {

inline bool isUnderEjudge() {
  const char* value = std::getenv("EJUDGE");
  return value != nullptr && std::string_view(value) == "1";
}

}  // namespace common
