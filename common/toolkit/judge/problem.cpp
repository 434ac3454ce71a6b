#include "common/toolkit/judge/problem.h"

#include <filesystem>

#include "common/toolkit/grade/verb.h"
#include "common/toolkit/judge/check.h"

namespace common {
namespace {

constexpr std::string_view kCheckHelp = R"(usage: PROGRAM check IN OUT [ANS [REPORT [-appes]]]    testlib, ejudge, oj
       PROGRAM check IN ANS FEEDBACK_DIR [FLAGS] < OUT   Kattis, DOMjudge

Says on standard error whether OUT is a right answer to the test IN, and if
not, names its first fault. Any right answer passes. ANS, the judge's own
answer, only has to be right too. REPORT is overwritten with the verdict.

Exit status: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL (a bad test,
ANS or call). With FEEDBACK_DIR: 42 right, 43 wrong, 3 FAIL.

example: PROGRAM check PROGRAM.in PROGRAM.out
)";

constexpr std::string_view kValidateHelp = R"(usage: PROGRAM validate [IN] [--kattis]

Holds a test to every guarantee of the statement, and to its exact layout:
ASCII, single spaces, one item a line, a final newline. Without IN, it reads
standard input. Polygon's options for a validator are ignored.

Exit status: 0 valid, 3 not. With --kattis: 42 valid, 43 not.

example: PROGRAM validate samples/PROGRAM/sample-1.in
)";

constexpr std::string_view kGradeHelp = R"(usage: PROGRAM grade DIR [OPTIONS] [-- COMMAND...]
       PROGRAM grade --random N [--seed S] [OPTIONS] [-- COMMAND...]

Runs COMMAND, or PROGRAM itself, on each NAME.in in DIR or on N random tests,
and checks the answers. The first failed test is kept as PROGRAM-failed.in;
a random one is made small first. This is not a sandbox.

  --time-limit SECONDS   for each test; 2 by default
  --io file|stdio|both   how COMMAND reads and answers; both by default
  --files IN OUT         the names of its files; PROGRAM.in PROGRAM.out

OK right, WA wrong answer, PE wrong format, TL too slow, RE crashed,
FAIL the test itself is bad.
Exit status: 0 all passed, 1 not all, 2 no test or COMMAND cannot start.

example: PROGRAM grade samples/PROGRAM -- python3 solution.py
)";

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return std::filesystem::equivalent(std::filesystem::u8path(first), std::filesystem::u8path(second), ignored);
}

}  // namespace

Verb checkVerb(const Problem& problem) {
  return {"check", "say whether an answer is right, and why not", kCheckHelp,
          [&](const CommandLine& words) { return runCheck(words, problem.makeChecker, isSameFile); }};
}

Verb validateVerb(const Problem& problem) {
  return {"validate", "hold a test to the statement", kValidateHelp,
          [&](const CommandLine& words) { return runValidate(words, problem.validate); }};
}

Verb gradeVerb(const Problem& problem) {
  return {"grade", "run a solution on a folder of tests, or on random ones", kGradeHelp,
          [&](const CommandLine& words) { return runGrade(words, problem); }};
}

}  // namespace common
