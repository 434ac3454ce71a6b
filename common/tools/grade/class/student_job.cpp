#include "common/tools/grade/class/student_job.h"

#include "common/tools/grade/run/missing_tools.h"
#include "common/tools/grade/run/source_text.h"

namespace common {
namespace {

constexpr std::chrono::milliseconds kStepTimeout{1};

Looks looksOf(const std::filesystem::path& source, const Student& student, const WorkFiles::Contents& contents,
              const Problem& problem) {
  const auto hasAny = [](const std::string& text, const std::vector<std::string>& words) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return hasPart(text, word); });
  };
  const std::string name = inLowerCase(student.nameOf(source));
  return {hasAny(name, wordsForOtherProblems(problem)), contents.isHelper,
          hasAny(contents.text, problem.signs.usualWords)};
}

// Whether one of their files or folders has that name, in either case, with its ending or without.
bool hasHandedIn(const Student& student, const std::string& name) {
  for (const std::filesystem::path& file : student.files) {
    for (const std::filesystem::path& part : file.lexically_relative(student.root)) {
      if (isSameName(part.u8string(), name) || isSameName(part.stem().u8string(), name)) return true;
    }
  }
  return false;
}

// Windows finds "cube.h" for Cube.h, and "inc\cube.h" too. A project may have its own folder of headers.
std::string missingOwnHeader(const Student& student, std::string_view messages, std::string_view source) {
  for (const std::string& name : includesOf(source)) {
    if (!hasPart(messages, name + ": No such file") || hasPart(name, "..")) continue;
    if (hasHandedIn(student, name.substr(name.find_last_of("/\\") + 1)))
      return concat("it includes ", inQuotes(name),
                    ", which they handed in, but our compiler does not find by that name");
  }
  return "";
}

// The statement's sample, or else the first good test.
std::size_t firstTestOf(const std::vector<Test>& tests) {
  auto found = std::find_if(tests.begin(), tests.end(), [](const Test& test) { return test.isSample; });
  if (found == tests.end())
    found = std::find_if(tests.begin(), tests.end(), [](const Test& test) { return test.fault.empty(); });
  return static_cast<std::size_t>(found - tests.begin());
}

}  // namespace

void StudentJob::listAttempts() {
  constexpr std::size_t kMaxSources = 100;  // a folder may hold a whole library, and then the deepest are left out
  for (const std::filesystem::path& source : student_.sources) {
    if (untried_.size() == kMaxSources) {
      student_.warning = concat("only ", kMaxSources, " of their sources were tried");
      break;
    }
    try {
      untried_.push_back({source, looksOf(source, student_, work_.read(source), book_.problem)});
    } catch (const Error& error) {
      student_.warning = error.what();
    }
  }
  std::stable_sort(untried_.begin(), untried_.end(),
                   [](const Attempt& a, const Attempt& b) { return a.looks.likelihood() > b.looks.likelihood(); });
  stage_ = Stage::kNextSource;
}

// A stray queue.py or Scanner.java hides the language's own. Only trying tells it from a module that the source needs.
void StudentJob::addAttemptsWithoutModules(const Attempt& whole) {
  constexpr std::size_t kMaxLeftOutSingly = 4;
  if (!hasEnding(whole.source, ".py .java") || !whole.isFirstOfSource()) return;
  Paths modules = whole.files;
  const auto isNoModule = [&](const std::filesystem::path& file) {
    return file == whole.source || endingOf(file) != endingOf(whole.source);
  };
  modules.erase(std::remove_if(modules.begin(), modules.end(), isNoModule), modules.end());
  const auto addWithout = [&](const Paths& files) {
    untried_.push_back({whole.source, whole.looks});
    untried_.back().leftOut = files;
  };
  if (modules.size() > 1) addWithout(modules);
  for (std::size_t i = 0; i < std::min(modules.size(), kMaxLeftOutSingly); ++i) addWithout({modules[i]});
}

// For a source that did not compile, or crashed. Only trying tells whether it lacked one of the student's files.
void StudentJob::addAttemptWithAllFiles() {
  constexpr int kMaxRetries = 8;
  if (!attempt().isFirstOfSource() || retries_ == kMaxRetries) return;
  Attempt retry{attempt().source, attempt().looks};
  retry.hasAllFiles = true;
  retry.files = work_.withOtherFiles(retry.source, attempt().files);
  if (retry.files == attempt().files) return;
  ++retries_;
  if (hasHandedIn(student_, missingModuleOf(attempt().results.failure.errors))) attempt().missing.clear();
  untried_.push_back(retry);
}

void StudentJob::advance() try { takeStep(); } catch (const Error& error) {
  run_.reset();
  attempt().build = {Verdict{Outcome::kFail, error.what()}};
  attempt().results = {};
  student_.warning = error.what();
  stage_ = Stage::kNextSource;
}

void StudentJob::takeStep() {
  if (stage_ == Stage::kStart) return listAttempts();
  if (stage_ == Stage::kNextSource) return startNextSource();
  if (stage_ == Stage::kBuilding) return waitForBuild();
  if (run_) return waitForTest();
  const std::optional<std::size_t> test = nextTest();
  if (!test) return endStage();
  test_ = *test;
  run_.emplace(builds_[current_]->submission(), book_.tests[test_]);
}

void StudentJob::startNextSource() {
  std::vector<Attempt>& attempts = student_.attempts;
  if (!untried_.empty()) {
    current_ = attempts.size();
    attempts.push_back(untried_.front());
    untried_.pop_front();
    builds_.emplace_back();
    if (!attempt().hasAllFiles)
      attempt().files = work_.neededBy(attempt().source, book_.options.languages, attempt().leftOut);
    builds_.back() = std::make_unique<Build>(book_.options, work_, attempt().source, attempt().files);
    addAttemptsWithoutModules(attempt());
    stage_ = Stage::kBuilding;
  } else if (!putOff_.empty()) {
    current_ = putOff_.front();
    putOff_.pop_front();
    stage_ = Stage::kTestsForMark;
  } else if (attempts.empty()) {
    finish();
  } else {
    current_ = chooseBest(attempts, book_.groups);
    stage_ = Stage::kOtherTests;
  }
}

void StudentJob::waitForBuild() {
  const std::optional<TestResult> built = builds_[current_]->waitForEnd(kStepTimeout);
  if (!built) return;
  const std::string& text = work_.read(attempt().source).text;
  attempt().missing = missingForCompiler(built->errors, text);
  if (attempt().missing.empty()) attempt().missing = missingOwnHeader(student_, built->errors, text);
  if (!built->isOk()) {
    attempt().build = *built;
    addAttemptWithAllFiles();
    stage_ = Stage::kNextSource;
    return;
  }
  Results& results = attempt().results;
  results.ofTests.resize(book_.tests.size());
  for (std::size_t i = 0; i < book_.tests.size(); ++i) {
    const Test& test = book_.tests[i];
    if (!test.fault.empty()) results.set(i, test, {Verdict{Outcome::kFail, test.fault}});
  }
  stage_ = Stage::kFirstTest;
}

void StudentJob::waitForTest() {
  const std::optional<TestResult> result = run_->waitForEnd(kStepTimeout);
  if (!result) return;
  run_.reset();
  const NearMiss miss = nearMissOf(book_.problem, book_.tests[test_], *result);
  attempt().nearness = std::max(attempt().nearness, miss.nearness);
  if (attempt().advice.empty()) attempt().advice = miss.cause;
  if (attempt().missing.empty() && result->outcome == Outcome::kRuntimeError) {
    attempt().missing = missingForRun(result->errors);
    if (book_.options.sandbox && isCOrCpp(attempt().source) && usesTmpfile(work_.read(attempt().source).text))
      attempt().missing = "it uses tmpfile, which a confined program cannot; --trust allows it";
  }
  attempt().results.set(test_, book_.tests[test_], *result);
}

std::optional<std::size_t> StudentJob::nextTest() {
  const Results& results = attempt().results;
  if (stage_ == Stage::kFirstTest) {
    const std::size_t first = firstTestOf(book_.tests);
    return results.ofTests[first] ? std::nullopt : std::optional(first);
  }
  if (stage_ == Stage::kOtherTests) return nextTestForMark({}, results, 0);
  const Attempt& best = student_.attempts[chooseBest(student_.attempts, book_.groups)];
  return nextTestForMark(book_.groups, results, pointsOf(book_.groups, best.results));
}

void StudentJob::endStage() {
  if (stage_ == Stage::kOtherTests) return finish();
  if (stage_ == Stage::kFirstTest && attempt().results.passed() > 0) {
    stage_ = Stage::kTestsForMark;
    return;
  }
  if (stage_ == Stage::kFirstTest) putOff_.push_back(current_);
  const bool hasCrashed = attempt().results.count(Outcome::kRuntimeError) > 0;
  if (stage_ == Stage::kTestsForMark && hasCrashed) addAttemptWithAllFiles();
  if (attempt().isPerfect()) {
    untried_.clear();
    putOff_.clear();
  }
  stage_ = Stage::kNextSource;
}

void StudentJob::finish() {
  Attempt& best = student_.best;
  if (!student_.attempts.empty()) best = attempt();
  if (best.advice.empty() && best.results.failsNearlyAll())
    best.advice = adviceOnFileNames(builds_[current_]->submission(), book_.problem.name);
  // A file that could not be tried may be the real solution. So a zero becomes no mark, and other marks get a warning.
  std::string& warning = student_.warning;
  for (const Attempt& each : student_.attempts) {
    const bool lackedOwnFile = best.hasAllFiles && each.source == best.source && !each.hasAllFiles;
    if (warning.empty() && !each.missing.empty() && each.leftOut.empty() && !lackedOwnFile)
      warning = concat(student_.nameOf(each.source), ": ", each.missing);
  }
  if (warning.empty()) warning = whyNotTried(student_, book_.options);
  if (best.isPerfect()) warning.clear();
  if (!warning.empty() && pointsOf(book_.groups, best.results) == 0) {
    best = {best.wasGraded() ? std::filesystem::path() : best.source, {}, {Verdict{Outcome::kFail, warning}}};
  }
  student_.isDone = true;
}

}  // namespace common
