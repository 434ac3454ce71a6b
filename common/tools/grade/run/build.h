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

// With all of the work beside it. A stray queue.py or Scanner.java hides the language's own, so a source that then
// fails the statement's sample is tried with fewer modules, and the try that gets farthest counts.
std::unique_ptr<Build> buildInWork(const Work& work, const WorkFile& source, const GradeOptions& options,
                                   const Problem& problem);

}  // namespace common
