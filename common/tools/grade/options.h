// The options of `grade`.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "common/io/source.h"
#include "common/tools/cli/arguments.h"
#include "common/tools/grade/run/sandbox.h"
#include "common/tools/os/meter.h"

namespace common {

struct GradeOptions {
  std::vector<Language> languages;
  std::map<std::string, Seconds> cpuLimits;  // by a language's name in lower case; "" is for all the others
  std::optional<Seconds> wallLimit;
  Seconds compileLimit{};
  std::uint64_t megabytes = 0;
  bool usesFiles = true;
  bool usesStreams = true;
  std::vector<FixedFiles> files;        // a solution may use any of these names
  std::filesystem::path scratch = {};   // holds all that a run leaves
  std::optional<Sandbox> sandbox = {};  // nothing if the sources are trusted
  // In a class each job has a thread, but only the one that holds this does anything but wait for its process. So they
  // share all else freely, and a process is forked while no other thread writes a program, or holds a lock but those
  // of the allocator, which the system's fork takes care of.
  std::mutex* turn = nullptr;

  std::uint64_t stackMegabytes() const { return std::min<std::uint64_t>(megabytes, 1024); }  // Java takes no more
  const char* judgeMacro() const { return usesStreams ? "ONLINE_JUDGE" : "FILES_ONLY"; }
  os::Limits compilersLimits() const { return {compileLimit, Seconds::max(), compileLimit, std::uint64_t{2} << 30}; }
  // The language is null for a command.
  os::Limits limitsFor(const Language* language) const;
  // Whether it is the name of an input or an output file, as it was given or in either case.
  bool isFixedName(const std::string& name) const;
  // Where a precompiled header appears.
  std::filesystem::path headerFolder() const { return scratch / "headers"; }
};

std::set<std::string> inEitherCase(const std::string& name);

// From grade's options.
GradeOptions gradeOptionsOf(const Arguments& arguments, const std::string& program);

}  // namespace common
