// Grades one student: builds each source, runs it, and marks the best.
#include "common/tools/grade/class/gradebook.h"
#include "common/tools/grade/run/build.h"
#include "common/tools/grade/run/hints.h"
#include "common/tools/grade/run/source_text.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// The statement's sample, or else the first good test.
std::size_t firstTestOf(const std::vector<Test>& tests) {
  auto found = std::find_if(tests.begin(), tests.end(), [](const Test& test) { return test.isSample; });
  if (found == tests.end())
    found = std::find_if(tests.begin(), tests.end(), [](const Test& test) { return test.fault.empty(); });
  return static_cast<std::size_t>(found - tests.begin());
}

std::optional<std::size_t> firstTestNotRun(const Attempt& attempt) { return nextTestForMark({}, attempt.results, 0); }

std::optional<std::size_t> nextTestForEvidence(const Attempt& attempt) {
  return attempt.hasRun() ? std::nullopt : firstTestNotRun(attempt);
}

std::string whyItDidNotRun(const Attempt& attempt) {
  if (attempt.build.outcome == Outcome::kFail) return attempt.build.message;
  const TestResult& failure = attempt.build.isOk() ? attempt.results.failure : attempt.build;
  const std::string line = tellingLineOf(failure.errors);
  if (attempt.build.isOk()) return "it crashed on every test: " + (line.empty() ? failure.message : line);
  return line.empty() ? failure.message : concat(failure.message, ": ", line);
}

class StudentGrader {
 public:
  StudentGrader(const Gradebook& book, Student& student) : book_(book), student_(student) {}

  void run() {
    const std::size_t first = firstTestOf(book_.tests);
    const auto firstUnlessRun = [&](const Attempt& attempt) {
      return attempt.results.ofTests[first] ? std::nullopt : std::optional(first);
    };
    // A source that fails the first test waits, since another may well be perfect.
    for (const WorkFile& source : sourcesInOrder()) {
      if (hasPerfect()) break;
      build(source);
      const std::size_t last = attempts_.size() - 1;
      runWhile(last, firstUnlessRun);
      if (attempts_[last].results.passed() > 0) runForMark(last);
    }
    for (std::size_t i = 0; i < attempts_.size() && !hasPerfect(); ++i) runForMark(i);
    for (std::size_t i = 0; i < attempts_.size() && !hasPerfect(); ++i) runWhile(i, nextTestForEvidence);
    if (!attempts_.empty()) finishBest();
    if (!hasPerfect()) listDoubts();
    student_.hasMark = student_.doubts.empty() || pointsOf(book_.groups, student_.best.results) > 0 || book_.isStrict;
  }

 private:
  bool hasPerfect() const { return std::any_of(attempts_.begin(), attempts_.end(), std::mem_fn(&Attempt::isPerfect)); }

  // The order saves time, and changes no mark. If b.cpp has been perfect for a classmate, it is tried before a.cpp.
  Work sourcesInOrder() const {
    const Row others = wordsForOtherProblems(book_.problem);
    const auto isForThisProblem = [&](const WorkFile& source) {
      const std::string name = inLowerCase(source.place.u8string());
      return std::none_of(others.begin(), others.end(), [&](const std::string& word) { return hasPart(name, word); });
    };
    const auto wasPerfect = [&](const WorkFile& source) {
      return std::any_of(book_.students.begin(), book_.students.end(), [&](const Student& classmate) {
        return classmate.sources.size() > 1 && classmate.best.source.stem() == source.path.stem() &&
               classmate.best.isPerfect();
      });
    };
    Work sources = student_.sources;
    sources.resize(std::min(sources.size(), kMaxSources));
    std::stable_partition(sources.begin(), sources.end(), wasPerfect);
    std::stable_partition(sources.begin(), sources.end(), isForThisProblem);
    return sources;
  }

  void build(const WorkFile& source) {
    Attempt& attempt = attempts_.emplace_back(Attempt{source.path});
    builds_.emplace_back();
    sources_.push_back(source);
    try {
      sources_.back() = withContents(source);
      builds_.back() = buildInWork(work_, sources_.back(), book_.options, book_.problem);
      attempt.build = builds_.back()->result;
    } catch (const Error& error) {
      attempt.build = {{Outcome::kFail, error.what()}};
    }
    if (!attempt.build.isOk()) return;
    attempt.results.ofTests.resize(book_.tests.size());
    for (std::size_t i = 0; i < book_.tests.size(); ++i) {
      const Test& test = book_.tests[i];
      if (!test.fault.empty()) attempt.results.set(i, test, {{Outcome::kFail, test.fault}});
    }
  }

  void runWhile(std::size_t index, const std::function<std::optional<std::size_t>(const Attempt&)>& nextTest) {
    Attempt& attempt = attempts_[index];
    if (!attempt.build.isOk()) return;
    try {
      while (const std::optional<std::size_t> next = nextTest(attempt)) {
        const Test& test = book_.tests[*next];
        const TestResult result = runTest(builds_[index]->submission, test);
        if (attempt.nearMiss.text.empty()) attempt.nearMiss.text = nearMissOf(test, result);
        attempt.results.set(*next, test, result);
      }
    } catch (const Error& error) {
      attempt = {attempt.source, {{Outcome::kFail, error.what()}}};
    }
  }

  void runForMark(std::size_t index) {
    runWhile(index, [&](const Attempt& attempt) {
      const Attempt& best = attempts_[chooseBest(attempts_, book_.groups)];
      return nextTestForMark(book_.groups, attempt.results, pointsOf(book_.groups, best.results));
    });
  }

  // Its report shows every test.
  void finishBest() {
    const std::size_t index = chooseBest(attempts_, book_.groups);
    runWhile(index, firstTestNotRun);
    Attempt& best = attempts_[index];
    if (best.nearMiss.text.empty() && best.results.failsNearlyAll())
      best.nearMiss = remarkOnFileNames(builds_[index]->submission, book_.problem.name);
    student_.best = best;
  }

  // Whether a source that ran can no longer do so without that file. It is tried only where that may be so.
  bool needs(std::size_t user, const WorkFile& module) const try {
    const Attempt& attempt = attempts_[user];
    if (!attempt.hasRun() || endingOf(attempt.source) != endingOf(module.path) || hasMain(module.text)) return false;
    const auto isModule = [&](const WorkFile* file) { return file->path == module.path; };
    FileSet others = builds_[user]->others;
    const FileSet named = namedBy(sources_[user], others);
    if (!isPartOfProgram(module) && std::none_of(named.begin(), named.end(), isModule)) return false;
    others.erase(std::remove_if(others.begin(), others.end(), isModule), others.end());
    const std::unique_ptr<Build> without = buildBeside(others, sources_[user], book_.options);
    const auto& results = attempt.results.ofTests;
    const auto test = static_cast<std::size_t>(std::find_if(results.begin(), results.end(), isRun) - results.begin());
    return !without->result.isOk() || !isRun(runTest(without->submission, book_.tests[test]));
  } catch (const Error&) {
    return false;
  }

  void listDoubts() {
    for (std::size_t i = 0; i < attempts_.size(); ++i) {
      bool isSettled = attempts_[i].hasRun();
      for (std::size_t user = 0; user < attempts_.size() && !isSettled; ++user) isSettled = needs(user, sources_[i]);
      if (isSettled) continue;
      student_.doubts.push_back({concat(student_.nameOf(attempts_[i].source), ": ", whyItDidNotRun(attempts_[i])),
                                 attempts_[i].build.advice});
    }
    if (student_.sources.size() > kMaxSources)
      student_.doubts.push_back({concat("only ", kMaxSources, " of the sources were tried")});
    for (const Remark& remark : workNotTried(student_, book_.options)) student_.doubts.push_back(remark);
  }

  // A folder may hold a whole library, and then the deepest are left out.
  static constexpr std::size_t kMaxSources = 100;

  const Gradebook& book_;
  Student& student_;
  const Work work_ = smallFilesOf(student_.files, book_.options);
  std::vector<Attempt>& attempts_ = student_.attempts;
  Work sources_;  // these two are for each attempt
  std::vector<std::unique_ptr<Build>> builds_;
};

}  // namespace

void gradeStudent(const Gradebook& book, Student& student) {
  StudentGrader(book, student).run();
  student.isDone = true;
}

}  // namespace common
