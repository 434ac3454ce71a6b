// What this process has around it: a terminal, cores, memory and variables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace common::os {

struct Terminal {
  int columns = 0;
  bool hasColour = false;
};
// The terminal behind standard output, if there is one.
std::optional<Terminal> outputTerminal();

// The cores that this process may use, or the share of them that its control group has.
unsigned usableCores();

std::string pathOfThisProgram();

// Empty if it is not set.
std::string environment(const std::string& name);

// In bytes: the least that the machine, a control group, or a limit on this process allows.
std::uint64_t usableMemory();

// glibc keeps freed memory for the thread that had it. This gives it back to the system, so that others can have it.
void releaseFreedMemory();

// Each thread reserves address space, which a limit on memory counts even while it is unused.
std::size_t threadsThatFitInMemory();

struct GroupLimits {
  std::uint64_t bytes = UINT64_MAX;
  std::uint64_t cores = UINT64_MAX;  // their share of the processors, rounded up
};
// The least limits of Linux's control groups in a list like /proc/self/cgroup, and of those above them.
GroupLimits limitsOfControlGroups(const std::string& list, const std::string& mountFolder);

}  // namespace common::os
