#include "common/toolkit/cli/program.h"

#include <algorithm>
#include <new>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/table.h"
#include "common/toolkit/os/system.h"
#include "common/wording.h"

namespace common {
namespace {

constexpr std::string_view kSolveHelp = R"(
usage: PROGRAM               answer PROGRAM.in in PROGRAM.out, or a pipe
       PROGRAM IN [-o OUT]   read IN, and write OUT or standard output
       PROGRAM VERB ...      see PROGRAM VERB --help; or PROGRAM --version

A file named - is standard input or output.
Exit status: 0 answered, 2 bad input, bad usage or a failed read or write.
example: PROGRAM samples/PROGRAM/sample-1.in

verbs:
)";

std::string helpOf(const Program& program, const Verb* verb) {
  if (verb != nullptr) return replaced(verb->help, "PROGRAM", program.name);
  std::string help = concat(program.purpose, '\n', kSolveHelp);
  for (const Verb& each : program.verbs) help += concat("  ", paddedRight(each.name, 11), each.summary, '\n');
  return replaced(help, "PROGRAM", program.name);
}

void refuseMistypedVerb(const Program& program, const std::string& word) {
  if (!std::all_of(word.begin(), word.end(), isLetter) || exists(word)) return;
  std::vector<std::string> names;
  for (const Verb& verb : program.verbs) names.emplace_back(verb.name);
  throw UsageError(concat("there is no file or verb named ", inQuotes(word), "; the verbs are ", joinedWithAnd(names)));
}

int dispatch(const Program& program, const Verb* verb, const CommandLine& words) {
  const auto optionsEnd = std::find(words.begin(), words.end(), "--");
  const auto has = [&](const char* option) { return std::find(words.begin(), optionsEnd, option) != optionsEnd; };
  if (verb == nullptr && !words.empty()) refuseMistypedVerb(program, words.front());
  if (has("--help") || has("-h")) {
    os::writeInPlace("-", helpOf(program, verb));
  } else if (verb != nullptr) {
    return verb->run({words.begin() + 1, words.end()});
  } else if (has("--version")) {
    os::writeInPlace("-", concat(program.name, ' ', PROJECT_VERSION, '\n'));
  } else {
    return runSolver(words, program.solve);
  }
  return kSuccess;
}

}  // namespace

int runProgram(const Program& program, const CommandLine& words) {
  os::makeWritesSafe();
  const Verb* verb = nullptr;
  for (const Verb& each : program.verbs) {
    if (!words.empty() && words.front() == each.name) verb = &each;
  }
  const std::string call = verb == nullptr ? std::string(program.name) : concat(program.name, ' ', verb->name);
  try {
    return dispatch(program, verb, words);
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
