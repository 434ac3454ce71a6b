// Runs a contestant's command on one test, in a scratch folder, and grades what it does.
#pragma once

#include "common/tools/grade/run/submission.h"
#include "common/tools/grade/tests/results.h"
#include "common/tools/os/process.h"

namespace common {

// Thrown on Ctrl-C, so that destructors stop the command and remove its folder.
class Interrupted : public std::exception {};

// Other students are graded while it waits. Nothing if `mustStop` says so. Throws an Error if the command cannot start.
std::optional<os::ProcessResult> runProcess(
    const GradeOptions& options, const os::ProcessSpec& spec,
    const std::function<bool()>& mustStop = [] { return false; });

// Throws an Error if the command cannot start, or the disk is full.
TestResult runTest(const Submission& submission, const Test& test);

// Replaces both by a smaller valid test with the same outcome, as far as a bounded number of runs can find one.
void shrink(const Problem& problem, const Submission& submission, Test& test, TestResult& result);

}  // namespace common
