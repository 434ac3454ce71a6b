#include "common/tools/cli/program.h"

#include <algorithm>

#include "common/io/output.h"
#include "common/tools/cli/table.h"
#include "common/tools/strings.h"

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
  if (verb != nullptr) return replaced(verb->help, "PROGRAM", program.solver.program);
  std::string help = concat(program.purpose, '\n', kSolveHelp);
  for (const Verb& each : program.verbs) help += concat("  ", paddedRight(each.name, 11), each.summary, '\n');
  return replaced(help, "PROGRAM", program.solver.program);
}

void refuseMistypedVerb(const Program& program, const std::string& word) {
  if (!std::all_of(word.begin(), word.end(), isLetter) || exists(word)) return;
  std::vector<std::string> names;
  for (const Verb& verb : program.verbs) names.emplace_back(verb.name);
  throw UsageError(concat("there is no file or verb named ", inQuotes(word), "; the verbs are ", joinedWithAnd(names)));
}

int solveWithOptions(const Program& program, const CommandLine& words) {
  std::vector<std::string> options = program.options;
  options.insert(options.begin(), "-o OUT");
  const Arguments arguments(words, options, 1);
  Solver solver = program.solver;
  if (program.answerWithOptions != nullptr)
    solver.answer = [&](Source source) { return program.answerWithOptions(std::move(source), arguments); };
  FileNames names{std::nullopt, arguments.value("-o")};
  if (!arguments.files().empty()) names.input = arguments.files().front();
  return runSolver(solver, names);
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
    os::writeInPlace("-", concat(program.solver.program, ' ', PROJECT_VERSION, '\n'));
  } else {
    return solveWithOptions(program, words);
  }
  return kSuccess;
}

}  // namespace

int runProgram(const Program& program, const CommandLine& words) {
  const Verb* verb = nullptr;
  for (const Verb& each : program.verbs) {
    if (!words.empty() && words.front() == each.name) verb = &each;
  }
  const std::string& name = program.solver.program;
  return runAndReport(verb == nullptr ? name : concat(name, ' ', verb->name),
                      [&] { return dispatch(program, verb, words); });
}

}  // namespace common
