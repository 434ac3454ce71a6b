// How much memory this process can have.
#pragma once

#include <cstdint>
#include <string>

namespace common::os {

// In bytes: the least that the machine, a control group, or a limit on this process allows.
std::uint64_t usableMemory();

// Each thread reserves address space, which a limit on memory counts even while it is unused.
std::size_t threadsThatFitInMemory();

// The least limit of Linux's control groups in a list like /proc/self/cgroup, and of those above them.
std::uint64_t limitOfControlGroups(const std::string& list, const std::string& mountFolder);

}  // namespace common::os
