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

// Asks every process for its parent, which is slow.
inline std::vector<pid_t> childrenAmongAll(pid_t process) {
  std::vector<pid_t> children;
  for (const std::filesystem::path& folder : entriesOf("/proc")) {
    const std::optional<std::uint64_t> id = parseNumber(folder.filename().string());
    if (id && parentOf(static_cast<pid_t>(*id)) == process) children.push_back(static_cast<pid_t>(*id));
  }
  return children;
}

// Some kernels and sandboxes do not list a thread's children.
inline std::vector<pid_t> childrenOf(pid_t process) {
  static const bool kListsChildren = std::filesystem::exists(concat("/proc/self/task/", getpid(), "/children"));
  if (!kListsChildren) return childrenAmongAll(process);
  std::vector<pid_t> children;
  for (const std::filesystem::path& thread : entriesOf(concat("/proc/", process, "/task"))) {
    std::istringstream list = procFile(thread / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

}  // namespace common::os
