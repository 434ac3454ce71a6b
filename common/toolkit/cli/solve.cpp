// The statement's job, the same for both programs: choose the input, solve it, and write the answer.
#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/program.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

// A parent process may leave a pipe open and never write to it, so we wait long only for a program that feeds it.
bool bringsData(const os::File& pipe) {
  using namespace std::chrono_literals;
  os::Readiness readiness = os::waitForData(pipe, 200ms);
  while (readiness == os::Readiness::kSilent && os::isFedByAnotherProgram(pipe))
    readiness = os::waitForData(pipe, 200ms);
  return os::waitForData(pipe, 0ms) == os::Readiness::kHasData;
}

// In "while read folder; do ...; done < list", and under "bash < script", the file belongs to the shell.
bool isForAnotherReader(os::File& file, const SolveCommand& job, const Arguments& arguments) {
  const std::int64_t position = os::positionIn(file);
  if (position == 0) return false;
  std::string rest = readUpToLimit(file);
  os::seek(file, position);
  try {
    job.read({file.name(), std::move(rest)}, arguments);
    return false;
  } catch (const Error&) {
    return true;
  }
}

FixedFiles filesWithoutName(const SolveCommand& job, const Arguments& arguments) {
  const std::string& program = job.program;
  os::File standardInput = os::File::open("-", os::Access::kRead);
  const os::FileKind kind = os::kindOf(standardInput);
  const std::optional<FixedFiles> fixed = findFixedFiles(program, exists);
  if (!fixed && kind == os::FileKind::kTerminal) {
    throw UsageError(concat("there is no ", program, ".in or ", inUpperCase(program), ".IN in this folder; use \"",
                            program, " FILE\", or \"", program, " -\" to type the input"));
  }
  if (!fixed) return {"-", "-"};
  if (kind == os::FileKind::kFileWithData && !isForAnotherReader(standardInput, job, arguments)) return {"-", "-"};
  if (kind == os::FileKind::kPipe) {
    if (job.preference == Prefer::kPipe && bringsData(standardInput)) return {"-", "-"};
    os::report(concat(program, ": note: read ", fixed->input, ", not the pipe; \"", program, " -\" reads the pipe"));
  }
  return *fixed;
}

}  // namespace

int runSolver(const CommandLine& words, SolveCommand job) {
  job.options.insert(job.options.begin(), "-o OUT");
  const Arguments arguments(words, job.options, 1);
  const FixedFiles files =
      arguments.files().empty() ? filesWithoutName(job, arguments) : FixedFiles{arguments.files()[0], "-"};
  const std::string output = arguments.value("-o").value_or(files.output);
  os::File input = openInput(files.input, output);
  const Answer answer = job.solve(readSource(input), arguments);
  writeOutput(output, answer.text);
  for (const std::string& note : answer.notes) os::report(note);
  return answer.status;
}

}  // namespace common
