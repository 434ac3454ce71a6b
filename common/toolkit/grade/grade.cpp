#include "common/toolkit/grade/grade.h"

#include <cmath>
#include <set>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/grade/runner.h"
#include "common/toolkit/judge/check.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

struct Case {
  std::string name;
  std::string test;  // empty if the test itself is bad
  Attempt attempt;

  bool passed() const { return attempt.grade == "OK"; }
};

std::vector<fs::path> testsIn(const std::string& folder) {
  std::vector<fs::path> tests;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    if (inLowerCase(entry.path().extension().u8string()) == ".in") tests.push_back(entry.path());
  }
  if (failure) throw Error(concat(folder, ": cannot open as a folder of tests: ", inLowerCase(failure.message())));
  if (tests.empty()) throw Error(folder + ": there is no test here: a test is a file named NAME.in");
  std::sort(tests.begin(), tests.end());
  return tests;
}

class Grader {
 public:
  Grader(const Problem& problem, const Submission& submission) : problem_(problem), submission_(submission) {}

  void gradeFolder(const std::string& folder) {
    const std::vector<fs::path> tests = testsIn(folder);
    for (const fs::path& path : tests) nameWidth_ = std::max(nameWidth_, path.stem().u8string().size());
    for (const fs::path& path : tests) record(gradeFile(path));
  }

  // Takes the light families in turn.
  void gradeRandom(std::uint64_t count, std::uint64_t firstSeed) {
    std::vector<Family> families = problem_.families();
    families.erase(std::remove_if(families.begin(), families.end(), std::mem_fn(&Family::isHeavy)), families.end());
    nameWidth_ = 18;
    for (std::uint64_t seed = firstSeed; total_ < count && passed_ == total_; ++seed) {
      const Family& family = families[static_cast<std::size_t>((seed - 1) % families.size())];
      Random random(seed);
      Case result = gradeText(concat(family.name, '-', seed), family.generate(random));
      if (!result.passed()) shrink(result);
      record(result);
    }
  }

  int finish() const {
    os::report(advice_);
    os::writeInPlace("-", concat("passed ", passed_, " of ", total_, '\n'));
    return passed_ == total_ ? kSuccess : kNegativeResult;
  }

 private:
  Case gradeText(const std::string& name, const std::string& test) const {
    return {name, test, attempt(submission_, test, problem_.makeChecker({name, test}))};
  }

  Case gradeFile(fs::path path) const {
    Case result{path.stem().u8string(), "", {}};
    Checker checker;
    try {
      std::error_code ignored;
      if (fs::is_other(path, ignored)) throw Error(path.u8string() + ": a test must be a regular file");
      const Source source = readSource(path.u8string());
      checker = problem_.makeChecker(source);
      for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
        if (fs::is_regular_file(path.replace_extension(extension), ignored)) checkReference(checker, path.u8string());
      }
      result.test = problem_.inExactLayout(source);
    } catch (const Error& error) {
      result.attempt = {"FAIL", error.what(), {}, ""};
      return result;
    }
    result.attempt = attempt(submission_, result.test, checker);
    return result;
  }

  void shrink(Case& failure) const {
    constexpr int kMostRuns = 400;
    constexpr int kCostOfTimeout = 50;  // a run that is too slow takes the whole time limit
    int budget = kMostRuns;
    std::set<std::string> tried{failure.test};
    const StillFails stillFails = [&](const std::string& test) {
      if (budget <= 0 || !tried.insert(test).second) return false;
      try {
        problem_.validate({"", test});
      } catch (const Error&) {
        return false;
      }
      const Case smaller = gradeText(failure.name, test);
      budget -= smaller.attempt.grade == "TL" ? kCostOfTimeout : 1;
      if (smaller.attempt.grade != failure.attempt.grade) return false;
      failure = smaller;
      return true;
    };
    for (std::string before; before != failure.test;) {
      before = failure.test;
      problem_.shrink(before, stillFails);
    }
  }

  void record(const Case& result) {
    if (os::wasInterrupted()) throw Interrupted();
    const long milliseconds = std::lround(result.attempt.time.count() * 1000);
    const std::string seconds = concat(milliseconds / 1000, '.', concat(1000 + milliseconds % 1000).substr(1), 's');
    os::writeInPlace("-", printable(concat(padded(result.name, nameWidth_), ' ', padded(result.attempt.grade, 4), ' ',
                                           seconds, ' ', result.attempt.message)) +
                              '\n');
    ++total_;
    if (result.passed()) {
      ++passed_;
    } else if (advice_.empty() && !result.test.empty()) {
      advice_ = keep(result);
    }
  }

  // Returns what to tell the user. A folder that we cannot write must not cost them the grades.
  std::string keep(const Case& failure) const {
    const auto isFreeFor = [](const std::string& path, const std::string& bytes) {
      return !exists(path) || contentsOf(path) == bytes;
    };
    for (int number = 1;; ++number) {
      const std::string stem = concat(problem_.name, "-failed", number > 1 ? concat('-', number) : "");
      if (!isFreeFor(stem + ".in", failure.test) || !isFreeFor(stem + ".got", failure.attempt.answer)) continue;
      try {
        writeOutput(stem + ".in", failure.test);
        writeOutput(stem + ".got", failure.attempt.answer);
      } catch (const Error& error) {
        return error.what();
      }
      return concat("to see the first failure, run: ", problem_.name, " show ", stem, ".in ", stem, ".got");
    }
  }

  const Problem& problem_;
  const Submission& submission_;
  std::size_t nameWidth_ = 0;
  std::uint64_t passed_ = 0;
  std::uint64_t total_ = 0;
  std::string advice_;
};

}  // namespace

int runGrade(const CommandLine& words, const Problem& problem) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const Arguments arguments({words.begin(), dashes},
                            {"--random N", "--seed S", "--time-limit SECONDS", "--io MODE", "--files IN OUT"},
                            SIZE_MAX);
  const std::optional<std::uint64_t> count = arguments.number("--random", 1, 1000000000);
  if (arguments.files().size() != (count ? 0 : 1))
    throw UsageError("give one folder of tests or --random N, and then -- before the command");
  if (!count && arguments.has("--seed")) throw UsageError("--seed goes with --random N");
  if (dashes != words.end() && dashes + 1 == words.end()) throw UsageError("expected a command after --");
  const Submission submission =
      submissionOf(arguments, {dashes == words.end() ? dashes : dashes + 1, words.end()}, problem.name);

  Grader grader(problem, submission);
  os::catchInterrupts();
  try {
    if (count) {
      grader.gradeRandom(*count, arguments.number("--seed", 0, UINT64_MAX).value_or(1));
    } else {
      grader.gradeFolder(arguments.files().front());
    }
  } catch (const Interrupted&) {
    os::exitAsInterrupted();
  }
  return grader.finish();
}

}  // namespace common
