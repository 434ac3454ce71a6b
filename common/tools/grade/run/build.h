// Compiles a source in a scratch folder of its own, and leaves the user's folder as it was.
#pragma once

#include <memory>

#include "common/tools/grade/run/runner.h"
#include "common/tools/grade/run/work.h"
#include "common/tools/os/scratch.h"

namespace common {

struct Build {
  Build(const GradeOptions& options, FileSet files);

  FileSet others;  // that lie beside the source
  ScratchFolder scratch;
  Submission submission;
  TestResult result;  // OK or CE, with the compiler's words as its errors
};

// Both throw an Error if a tool cannot start, or the disk is full.
std::unique_ptr<Build> buildBeside(const FileSet& others, const WorkFile& source, const GradeOptions& options);

// With all of the work beside it. A stray queue.py hides the language's own, and an old input.txt may be read in place
// of the test. So a source that fails the statement's sample is tried with fewer files, and the farthest try counts.
std::unique_ptr<Build> buildInWork(const Work& work, const WorkFile& source, const GradeOptions& options,
                                   const Problem& problem);

}  // namespace common
