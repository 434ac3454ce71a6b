#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "common/toolkit/os/memory.h"
#include "common/toolkit/os/proc.h"

namespace common::os {
namespace {

std::uint64_t limitOfAddressSpace() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return limit.rlim_cur == RLIM_INFINITY ? SIZE_MAX : limit.rlim_cur;
}

}  // namespace

// A line is "0::/PATH" in version 2, and "4:memory:/PATH" in version 1. With no limit, a file says "max".
std::uint64_t limitOfControlGroups(const std::string& list, const std::string& mountFolder) {
  constexpr std::array<std::array<std::string_view, 3>, 2> kVersions{
      {{"::/", "", "memory.max"}, {":memory:/", "/memory", "memory.limit_in_bytes"}}};
  std::uint64_t least = UINT64_MAX;
  std::istringstream lines(list);
  for (std::string line; std::getline(lines, line);) {
    for (const auto& [mark, subfolder, file] : kVersions) {
      if (line.find(mark) == std::string::npos) continue;
      for (std::string group = line.substr(line.find('/')) + '/'; !group.empty(); group.pop_back()) {
        std::uint64_t bytes = 0;
        if (group.back() == '/' && procFile(concat(mountFolder, subfolder, group, file)) >> bytes)
          least = std::min(least, bytes);
      }
    }
  }
  return least;
}

std::uint64_t usableMemory() {
  const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
  const std::uint64_t ofMachine = pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  const std::uint64_t ofGroups = limitOfControlGroups(procFile("/proc/self/cgroup").str(), "/sys/fs/cgroup");
  return std::min({ofMachine, ofGroups, limitOfAddressSpace()});
}

std::size_t threadsThatFitInMemory() {
  constexpr std::uint64_t kBytesPerThread = 128 << 20;
  return static_cast<std::size_t>(std::max<std::uint64_t>(limitOfAddressSpace() / kBytesPerThread, 1));
}

}  // namespace common::os
