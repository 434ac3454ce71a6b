// The processes that a process has started, from Linux's /proc.
#pragma once

#include "common/io/proc.h"

namespace common::os {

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
