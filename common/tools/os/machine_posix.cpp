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
#include "common/tools/strings.h"

namespace common::os {
namespace {

std::uint64_t limitOfAddressSpace() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return limit.rlim_cur == RLIM_INFINITY ? SIZE_MAX : limit.rlim_cur;
}

const GroupLimits& ourControlGroups() {
  static const GroupLimits kLimits = limitsOfControlGroups(procFile("/proc/self/cgroup").str(), "/sys/fs/cgroup");
  return kLimits;
}

// With no limit, a file says "max" or -1. Version 1 has the two numbers of the processors in two files.
void addLimitsOfGroup(const std::string& folder, bool isVersion1, GroupLimits& limits) {
  std::uint64_t bytes = 0;
  if (procFile(folder + (isVersion1 ? "memory.limit_in_bytes" : "memory.max")) >> bytes)
    limits.bytes = std::min(limits.bytes, bytes);
  std::istringstream share = procFile(folder + (isVersion1 ? "cpu.cfs_quota_us" : "cpu.max"));
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(share >> quota) || quota <= 0) return;
  if (isVersion1) share = procFile(folder + "cpu.cfs_period_us");
  if (share >> period && period > 0)
    limits.cores = std::min(limits.cores, static_cast<std::uint64_t>((quota + period - 1) / period));
}

}  // namespace

std::optional<Terminal> outputTerminal() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  const char* type = std::getenv("TERM");
  return Terminal{size.ws_col, type == nullptr || std::strcmp(type, "dumb") != 0};
}

unsigned usableCores() {
  std::uint64_t count = 0;
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) count = static_cast<unsigned>(CPU_COUNT(&cores));
#endif
  if (count == 0) count = std::max(std::thread::hardware_concurrency(), 1U);
  return static_cast<unsigned>(std::min(count, ourControlGroups().cores));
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

// A line is "0::/PATH" in version 2, and "4:memory:/PATH" or "5:cpu,cpuacct:/PATH" in version 1.
GroupLimits limitsOfControlGroups(const std::string& list, const std::string& mountFolder) {
  GroupLimits limits;
  std::istringstream lines(list);
  for (std::string number, controllers, group;
       std::getline(lines, number, ':') && std::getline(lines, controllers, ':') && std::getline(lines, group);) {
    const bool hasLimits = controllers.empty() || controllers == "memory" || hasPart(',' + controllers + ',', ",cpu,");
    if (!hasLimits) continue;
    if (group != "/") group += '/';
    for (; !group.empty(); group.pop_back()) {
      if (group.back() == '/')
        addLimitsOfGroup(concat(mountFolder, '/', controllers, group), !controllers.empty(), limits);
    }
  }
  return limits;
}

std::uint64_t usableMemory() {
  const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
  const std::uint64_t ofMachine = pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return std::min({ofMachine, ourControlGroups().bytes, limitOfAddressSpace()});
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
