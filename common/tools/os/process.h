// Runs a command within limits of time and memory. All that it starts counts towards them, and ends with it.
#pragma once

#include <map>
#include <optional>

#include "common/io/file.h"
#include "common/tools/os/confine.h"
#include "common/tools/os/meter.h"

namespace common::os {

using Variables = std::map<std::string, std::string>;

struct ProcessSpec {
  CommandLine command;  // passed on as it is: no shell reads it
  std::string folder;
  const File& input;
  const File& output;
  const File& errors;
  Limits limits;
  std::string scratch;  // a folder to remove if this program is killed meanwhile
  Variables variables;  // added to our environment; a confined command has only these
  std::optional<Confinement> confinement = {};
};

struct ProcessResult {
  UsageMeter meter;
  std::string failure;  // such as "exit status 3"; empty for success
};

// No other thread may be at work while one is made. The destructor ends the command.
class ChildProcess {
 public:
  // Throws an Error if the command cannot start.
  explicit ChildProcess(const ProcessSpec& spec);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Nothing while it runs. Call it often, and not again once it has returned the end.
  std::optional<ProcessResult> waitForEnd(std::chrono::milliseconds timeout);

 private:
  std::intptr_t process_ = 0;
  std::intptr_t handle_ = 0;  // a Windows job, or the pipe from a POSIX supervisor
  UsageMeter meter_;
};

}  // namespace common::os
