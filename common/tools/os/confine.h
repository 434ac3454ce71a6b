// Keeps a process from everything but the files that it is given. Only Linux can, with no root and no set-up: Landlock
// guards the files, and a seccomp filter refuses the system calls that Landlock does not see.
#pragma once

#include <string>
#include <vector>

namespace common::os {

// 0 where there is no Landlock.
int landlockVersion();

// Empty if this system can confine a process.
std::string whyCannotConfine();

struct Confinement {
  // Files, and folders with all that they hold. Those that do not exist are passed over.
  std::vector<std::string> readable;  // and they may be run
  std::vector<std::string> writable;
  int version = landlockVersion();
};

// For a new process, just before it becomes the command. Returns false, with the cause in errno, if it is not confined.
bool confineThisProcess(const Confinement& confinement);

}  // namespace common::os
