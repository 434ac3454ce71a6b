#include "common/io/solver.h"

#include <algorithm>
#include <new>
#include <thread>

#include "common/io/decode.h"
#include "common/io/output.h"
#include "common/io/streams.h"
#include "common/io/word_reader.h"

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
std::optional<bool> holdsTest(const os::File& input, const Solver& solver) {
  constexpr std::ptrdiff_t kEnoughLines = 4;
  while (true) {
    const bool mayGrow = os::isFedByAnotherProgram(input);
    const std::optional<std::string> start = os::peek(input);
    if (!start) return std::nullopt;
    if (solver.resemblesTest(withPlainCharacters(decodeText(*start)))) return true;
    if (!mayGrow || start->size() == os::kPeekBytes || std::count(start->begin(), start->end(), '\n') >= kEnoughLines)
      return false;
    std::this_thread::sleep_for(20ms);
  }
}

// Whether standard input wins over the fixed file.
bool isMeantForUs(const os::File& input, const Solver& solver, const FixedFiles& fixed) {
  const std::string& program = solver.program;
  const os::FileKind kind = os::kindOf(input);
  if (kind == os::FileKind::kFileWithData) return os::positionIn(input) == 0 || holdsTest(input, solver) == true;
  if (kind != os::FileKind::kPipe) return false;
  const os::Readiness readiness = waitForPipe(input);
  if (readiness == os::Readiness::kSilent)
    os::report(concat(program, ": note: read ", fixed.input, ", as the pipe is silent; \"", program,
                      " -\" waits for the pipe"));
  if (readiness != os::Readiness::kHasData) return false;
  if (os::isOursAlone(input)) return true;
  if (const std::optional<bool> isTest = holdsTest(input, solver)) return *isTest;
  throw Error(concat(program, ": both ", fixed.input, " and a pipe offer an input; choose one with \"", program,
                     " -\" or \"", program, ' ', fixed.input, " -o ", fixed.output, '"'));
}

FixedFiles filesWithoutName(const Solver& solver) {
  const std::string& program = solver.program;
  const os::File standardInput = os::File::open("-", os::Access::kRead);
  const std::optional<FixedFiles> fixed = findFixedFiles(program, exists);
  if (!fixed && os::kindOf(standardInput) == os::FileKind::kTerminal) {
    throw UsageError(concat("there is no ", program, ".in or ", inUpperCase(program), ".IN in this folder; use \"",
                            program, " FILE\", or \"", program, " -\" to type the input"));
  }
  return !fixed || isMeantForUs(standardInput, solver, *fixed) ? FixedFiles{"-", "-"} : *fixed;
}

}  // namespace

std::optional<FileNames> onlyFileNames(const CommandLine& words) {
  const bool namesOutput = words.size() >= 2 && words[words.size() - 2] == "-o";
  const std::size_t inputs = words.size() - (namesOutput ? 2 : 0);
  FileNames names;
  if (namesOutput) names.output = words.back();
  if (inputs == 1) names.input = words.front();
  const bool mayBeVerb = names.input && std::all_of(names.input->begin(), names.input->end(), isLetter);
  if (inputs > 1 || mayBeVerb || isOption(names.input.value_or("")) || isOption(names.output.value_or("")))
    return std::nullopt;
  return names;
}

int runSolver(const Solver& solver, const FileNames& names) {
  return runAndReport(solver.program, [&] {
    const FixedFiles files = names.input ? FixedFiles{*names.input, "-"} : filesWithoutName(solver);
    const std::string output = names.output.value_or(files.output);
    os::File input = openInput(files.input, output);
    const Answer answer = solver.answer(readSource(input));
    writeOutput(output, answer.text);
    for (const std::string& note : answer.notes) os::report(note);
    return answer.status;
  });
}

int runAndReport(const std::string& call, const std::function<int()>& run) {
  os::makeWritesSafe();
  try {
    return run();
  } catch (const UsageError& error) {
    os::report(concat(call, ": ", error.what(), " (see ", call, " --help)"));
  } catch (const Error& error) {
    os::report(error.what());
    return error.status();
  } catch (const std::bad_alloc&) {
    os::report(call + ": out of memory");
  } catch (const std::exception& error) {
    os::report(concat(call, ": ", error.what()));
  }
  return kError;
}

}  // namespace common
