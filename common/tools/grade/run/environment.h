// What a compiler or a solution finds around it: its variables, its confinement, and room on the disk.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/os/process.h"

namespace common {

enum class Role { kCompiler, kSolution };

// `temporary` is its folder for temporary files.
os::Variables variablesFor(const Submission& submission, Role role, const std::filesystem::path& temporary);

// Besides its toolchain and the student's files, it may read and write `own`. Nothing for a command, or under --trust.
std::optional<os::Confinement> confinementFor(const Submission& submission, Role role, std::vector<std::string> own);

// Java's list of folders, with each made absolute.
std::string absoluteClassPath(const std::string& list);

// Throws an Error if the disk is full, since a failure may then be none of the solution's.
void requireRoomOnDisk(const std::filesystem::path& folder);

}  // namespace common
