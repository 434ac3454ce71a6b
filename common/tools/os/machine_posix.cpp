#include <sys/ioctl.h>
#include <sys/resource.h>

#ifdef __linux__
#include <malloc.h>
#include <sched.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "common/io/proc.h"
#include "common/tools/os/machine.h"

namespace common::os {
namespace {

std::uint64_t limitOfAddressSpace() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return limit.rlim_cur == RLIM_INFINITY ? SIZE_MAX : limit.rlim_cur;
}

}  // namespace

std::optional<Terminal> outputTerminal() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  const char* type = std::getenv("TERM");
  return Terminal{size.ws_col, type == nullptr || std::strcmp(type, "dumb") != 0};
}

unsigned usableCores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

std::string pathOfThisProgram() {
  std::array<char, 4096> path{};
#ifdef __APPLE__
  std::uint32_t size = path.size();
  const bool found = _NSGetExecutablePath(path.data(), &size) == 0;
#else
  const bool found = readlink("/proc/self/exe", path.data(), path.size() - 1) > 0;
#endif
  if (!found) throw Error("cannot find this program's own file: name it after --");
  return path.data();
}

std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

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

void releaseFreedMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::size_t threadsThatFitInMemory() {
  constexpr std::uint64_t kBytesPerThread = 128 << 20;
  return static_cast<std::size_t>(std::max<std::uint64_t>(limitOfAddressSpace() / kBytesPerThread, 1));
}

}  // namespace common::os
