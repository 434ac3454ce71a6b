// The statement's job, the same for both programs: choose the input, solve it, and write the answer.
#include <algorithm>
#include <thread>

#include "common/io/decode.h"
#include "common/io/words.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/program.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

using namespace std::chrono_literals;

// A parent process may leave a pipe open and never write to it, so we wait long only for a program that feeds it.
os::Readiness waitForPipe(const os::File& pipe) {
  os::Readiness readiness = os::waitForData(pipe, 200ms);
  while (readiness == os::Readiness::kSilent && os::isFedByAnotherProgram(pipe))
    readiness = os::waitForData(pipe, 200ms);
  return os::waitForData(pipe, 0ms);
}

// In "ls | while read d; do ...; done", standard input belongs to the shell. So we only look at it, and take it if it
// resembles a test. Nothing if the system cannot look without taking.
std::optional<bool> holdsTest(const os::File& input, const SolveCommand& job) {
  constexpr std::ptrdiff_t kEnoughLines = 4;
  while (true) {
    const bool mayGrow = os::isFedByAnotherProgram(input);
    const std::optional<std::string> start = os::peek(input);
    if (!start) return std::nullopt;
    if (job.resemblesTest(withPlainCharacters(decodeText(*start)))) return true;
    if (!mayGrow || start->size() == os::kPeekBytes || std::count(start->begin(), start->end(), '\n') >= kEnoughLines)
      return false;
    std::this_thread::sleep_for(20ms);
  }
}

// Whether standard input wins over the fixed file.
bool isMeantForUs(const os::File& input, const SolveCommand& job, const FixedFiles& fixed) {
  const std::string& program = job.program;
  const os::FileKind kind = os::kindOf(input);
  if (kind == os::FileKind::kFileWithData) return os::positionIn(input) == 0 || holdsTest(input, job) == true;
  if (kind != os::FileKind::kPipe) return false;
  const os::Readiness readiness = waitForPipe(input);
  if (readiness == os::Readiness::kSilent)
    os::report(concat(program, ": note: read ", fixed.input, ", as the pipe is silent; \"", program,
                      " -\" waits for the pipe"));
  if (readiness != os::Readiness::kHasData) return false;
  if (os::isOursAlone(input)) return true;
  if (const std::optional<bool> isTest = holdsTest(input, job)) return *isTest;
  throw Error(concat(program, ": both ", fixed.input, " and a pipe offer an input; choose one with \"", program,
                     " -\" or \"", program, ' ', fixed.input, " -o ", fixed.output, '"'));
}

FixedFiles filesWithoutName(const SolveCommand& job) {
  const std::string& program = job.program;
  const os::File standardInput = os::File::open("-", os::Access::kRead);
  const std::optional<FixedFiles> fixed = findFixedFiles(program, exists);
  if (!fixed && os::kindOf(standardInput) == os::FileKind::kTerminal) {
    throw UsageError(concat("there is no ", program, ".in or ", inUpperCase(program), ".IN in this folder; use \"",
                            program, " FILE\", or \"", program, " -\" to type the input"));
  }
  return !fixed || isMeantForUs(standardInput, job, *fixed) ? FixedFiles{"-", "-"} : *fixed;
}

}  // namespace

int runSolver(const CommandLine& words, SolveCommand job) {
  job.options.insert(job.options.begin(), "-o OUT");
  const Arguments arguments(words, job.options, 1);
  const FixedFiles files = arguments.files().empty() ? filesWithoutName(job) : FixedFiles{arguments.files()[0], "-"};
  const std::string output = arguments.value("-o").value_or(files.output);
  os::File input = openInput(files.input, output);
  const Answer answer = job.solve(readSource(input), arguments);
  writeOutput(output, answer.text);
  for (const std::string& note : answer.notes) os::report(note);
  return answer.status;
}

}  // namespace common
