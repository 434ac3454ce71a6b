// Linux's /proc. Where there is none, or a process has just ended, these give nothing.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "common/io/paths.h"
#include "common/io/source.h"

namespace common::os {

// A missing file is usual, and a program's first exception takes milliseconds.
inline std::istringstream procFile(const std::filesystem::path& path) try {
  std::optional<File> file = File::tryOpen(path.string(), Access::kRead);
  return std::istringstream(file ? readUpToLimit(*file) : "");
} catch (const Error&) {
  return std::istringstream();
}

// The fields of a stat file after the name, which may hold anything.
inline std::istringstream statOf(const std::filesystem::path& folder) {
  const std::string stat = procFile(folder / "stat").str();
  return std::istringstream(stat.substr(stat.rfind(')') + 1));
}

// 0 if it has none.
inline pid_t parentOf(pid_t process) {
  char state = 0;
  pid_t parent = 0;
  statOf(concat("/proc/", process)) >> state >> parent;
  return parent;
}

}  // namespace common::os
