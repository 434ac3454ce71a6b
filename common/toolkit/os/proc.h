// Linux's /proc. Where there is none, or a process has just ended, these give nothing.
#pragma once

#include <filesystem>
#include <sstream>

#include "common/io/source.h"
#include "common/toolkit/os/scratch.h"

namespace common::os {

inline std::istringstream procFile(const std::filesystem::path& path) try {
  return std::istringstream(readSource(path.string()).bytes);
} catch (const Error&) {
  return std::istringstream();
}

// The fields of a stat file after the name, which may hold anything.
inline std::istringstream statOf(const std::filesystem::path& folder) {
  const std::string stat = procFile(folder / "stat").str();
  return std::istringstream(stat.substr(stat.rfind(')') + 1));
}

}  // namespace common::os
