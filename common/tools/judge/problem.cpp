#include "common/tools/judge/problem.h"

#include "common/io/output.h"
#include "common/tools/judge/check.h"

namespace common {
namespace {

constexpr std::string_view kCheckHelp = R"(usage: PROGRAM check IN OUT [ANS [REPORT [-appes]]]    testlib, ejudge, oj
       PROGRAM check IN ANS FEEDBACK_DIR [FLAGS] < OUT   Kattis, DOMjudge

Says on standard error whether OUT is a right answer to the test IN, and if
not, names its first fault. Any right answer passes. ANS, the judge's own
answer, only has to be right too. REPORT gets the verdict, unless it holds
a test or an answer.

Exit status: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL (a bad test,
ANS or call). With FEEDBACK_DIR: 42 right, 43 wrong, 3 FAIL.

example: PROGRAM check PROGRAM.in PROGRAM.out
)";

constexpr std::string_view kValidateHelp = R"(usage: PROGRAM validate [IN] [--kattis]

Holds a test to every guarantee of the statement, and to its exact layout:
ASCII, single spaces, one item a line, a final newline. Without IN, it reads
standard input. Polygon's options for a validator are ignored.

Exit status: 0 valid, 3 not. With --kattis: 42 and 43. With EJUDGE=1: 0 and 1.
If IN cannot be read, it is always 3.

example: PROGRAM validate samples/PROGRAM/sample-1.in
)";

}  // namespace

std::vector<Row> namesOfPrograms() {
  std::vector<Row> programs;
  for (const std::string& names : splitFields(PROGRAM_NAMES, ',')) programs.push_back(splitFields(names, '/'));
  return programs;
}

Row wordsForOtherProblems(const Problem& problem) {
  Row words;
  for (const Row& names : namesOfPrograms()) {
    if (names.front() != problem.name) words.insert(words.end(), names.begin() + 1, names.end());
  }
  return words;
}

Verb checkVerb(const Problem& problem) {
  const auto run = [&](const CommandLine& words) {
    if (std::count(words.begin(), words.end(), "-") > 0) openInput("-", "");
    return runCheck(words, problem.makeChecker, isSameFile);
  };
  return {"check", "say whether an answer is right, and why not", kCheckHelp, run};
}

Verb validateVerb(const Problem& problem) {
  const OpenTest open = [](const std::string& path) { return openInput(path, ""); };
  const auto run = [&problem, open](const CommandLine& words) { return runValidate(words, problem.validate, open); };
  return {"validate", "hold a test to the statement", kValidateHelp, run};
}

}  // namespace common
