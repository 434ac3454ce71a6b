#include "common/toolkit/cli/solve.h"

#include "common/io/fixed_files.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

struct Files {
  std::string input = "-";
  std::string output = "-";
  std::string note;
};

Files filesWithoutName(const std::string& program, Prefer preference) {
  const os::File standardInput = os::File::open("-", os::Access::kRead);
  const os::FileKind kind = os::kindOf(standardInput);
  const std::optional<FixedFiles> fixed = findFixedFiles(program, exists);
  if (!fixed && kind == os::FileKind::kTerminal) {
    throw UsageError(concat("there is no ", program, ".in or ", inUpperCase(program), ".IN in this folder; use \"",
                            program, " FILE\", or \"", program, " -\" to type the input"));
  }
  if (!fixed || kind == os::FileKind::kFileWithData) return {};
  Files files{fixed->input, fixed->output, ""};
  if (kind == os::FileKind::kPipe) {
    // A parent process may leave a pipe open and never write to it, so silence must not hold us up for long.
    const std::chrono::milliseconds patience(preference == Prefer::kPipe ? 200 : 0);
    const os::Readiness pipe = os::waitForData(standardInput, patience);
    if (pipe == os::Readiness::kHasData && preference == Prefer::kPipe) return {};
    if (pipe != os::Readiness::kEnded) {
      files.note = concat(program, ": note: read ", fixed->input, ", not the pipe; \"", program, " -\" reads the pipe");
    }
  }
  return files;
}

int runSolver(const CommandLine& words, PlainJob job) {
  job.options.insert(job.options.begin(), "-o OUT");
  const Arguments arguments(words, job.options, 1);
  const Files files =
      arguments.files().empty() ? filesWithoutName(job.program, job.preference) : Files{arguments.files()[0], "-", ""};
  const std::string output = arguments.value("-o").value_or(files.output);
  os::File input = os::File::open(files.input, os::Access::kRead);
  if (output != "-") refuseToOverwrite(input, output);
  const Answer answer = job.solve(readSource(input), arguments);
  writeOutput(output, answer.text);
  os::report(files.note);
  for (const std::string& note : answer.notes) os::report(note);
  return answer.status;
}

}  // namespace

Action solver(const PlainJob& job) {
  return [job](const CommandLine& words) { return runSolver(words, job); };
}

}  // namespace common
