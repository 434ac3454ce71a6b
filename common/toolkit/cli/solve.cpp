#include "common/toolkit/cli/solve.h"

#include "common/io/fixed_files.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

struct Job {
  std::string input = "-";
  std::string output = "-";
  std::string note;
};

Job jobWithoutName(const std::string& program, Prefer preference) {
  const os::File standardInput = os::File::open("-", os::Access::kRead);
  const os::FileKind kind = os::kindOf(standardInput);
  const std::optional<FixedFiles> fixed = findFixedFiles(program, exists);
  if (!fixed && kind == os::FileKind::kTerminal) {
    throw UsageError(concat("there is no ", program, ".in or ", inUpperCase(program), ".IN in this folder; use \"",
                            program, " FILE\", or \"", program, " -\" to type the input"));
  }
  if (!fixed || kind == os::FileKind::kFileWithData) return {};
  Job job{fixed->input, fixed->output, ""};
  if (kind == os::FileKind::kPipe) {
    // A parent process may leave a pipe open and never write to it, so silence must not hold us up for long.
    const std::chrono::milliseconds patience(preference == Prefer::kPipe ? 200 : 0);
    const os::Readiness pipe = os::waitForData(standardInput, patience);
    if (pipe == os::Readiness::kHasData && preference == Prefer::kPipe) return {};
    if (pipe != os::Readiness::kEnded) {
      job.note = concat(program, ": note: read ", fixed->input, ", not the pipe; \"", program, " -\" reads the pipe");
    }
  }
  return job;
}

int runSolver(const CommandLine& words, const std::string& program, Prefer preference, Answer (*solve)(Source)) {
  const Arguments arguments(words, {"-o OUT"}, 1);
  const Job job = arguments.files().empty() ? jobWithoutName(program, preference) : Job{arguments.files()[0], "-", ""};
  const std::string output = arguments.value("-o").value_or(job.output);
  os::File input = os::File::open(job.input, os::Access::kRead);
  if (output != "-") refuseToOverwrite(input, output);
  const Answer answer = solve(readSource(input));
  writeOutput(output, answer.text);
  os::report(job.note);
  os::report(answer.note);
  return answer.status;
}

}  // namespace

Action solver(const std::string& program, Prefer preference, Answer (*solve)(Source)) {
  return [=](const CommandLine& words) { return runSolver(words, program, preference, solve); };
}

}  // namespace common
