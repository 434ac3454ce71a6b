#include "common/toolkit/grade/students.h"

#include <list>
#include <memory>
#include <set>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/progress.h"
#include "common/toolkit/grade/build.h"

namespace common {
namespace {

namespace fs = std::filesystem;

Student studentOf(const fs::path& entry, const GradeOptions& options) {
  std::error_code ignored;
  const bool isFolder = fs::is_directory(entry, ignored);
  Student student{(isFolder ? entry.filename() : entry.stem()).u8string(), isFolder ? entry : entry.parent_path()};
  if (fs::is_regular_file(entry, ignored)) student.files.push_back(entry);
  forEachEntry(entry, [&](const fs::directory_entry& file) {
    const fs::path within = file.path().lexically_relative(entry);
    if (file.is_regular_file(ignored) && std::none_of(within.begin(), within.end(), isJunkFile))
      student.files.push_back(file.path());
  });
  std::sort(student.files.begin(), student.files.end(), [](const fs::path& a, const fs::path& b) {
    return std::pair(std::distance(a.begin(), a.end()), a) < std::pair(std::distance(b.begin(), b.end()), b);
  });
  for (const fs::path& file : student.files) {
    if (languageOf(file, options.languages) != nullptr) student.sources.push_back(file);
  }
  return student;
}

// What may hold a solution that we cannot try. Empty if there is nothing of the kind.
std::string whyNotTried(const Student& student, const GradeOptions& options) {
  for (const fs::path& file : student.files) {
    const std::string name = file.filename().u8string();
    if (languageOf(file, options.languages) != nullptr) continue;
    if (hasEnding(file, ".zip .rar .7z .tar .gz .tgz .xz .bz2")) return name + " is an archive; unpack it";
    if (hasEnding(file, ".cs .vb .bas .kt .go .rs .js .ts .rb .pl .php .lua .hs .scala .swift .ipynb"))
      return name + " is in a language that we lack; add it with --languages";
  }
  return student.sources.empty() ? "there is no source file in a language that we know" : "";
}

// Tries each of a student's sources on the statement's samples, and then those that did best on all the tests.
class StudentGrader {
 public:
  StudentGrader(const Gradebook& book, const std::vector<Test>& samples, Student& student)
      : book_(book), samples_(samples), student_(student) {
    constexpr std::size_t kMaxSources = 100;  // a folder may hold a whole library, and then the deepest are left out
    for (const fs::path& source : student.sources) {
      if (waiting_.size() < kMaxSources) waiting_.push_back({{source}});
    }
    if (student.sources.size() > kMaxSources)
      student.warning = concat("only ", kMaxSources, " of their sources were tried");
    isOnSamples_ = waiting_.size() > 1;
  }

  // Returns whether it is done.
  bool advance() {
    if (waiting_.empty() && std::exchange(isOnSamples_, false)) keepBestOnSamples();
    if (waiting_.empty()) return chooseBest(), true;
    Candidate& candidate = waiting_.front();
    try {
      if (!advance(candidate, isOnSamples_ ? samples_ : book_.tests)) return false;
    } catch (const Error& error) {
      candidate.attempt.build = {Verdict{Outcome::kFail, error.what()}};
      candidate.attempt.results = {};
    }
    run_.reset();
    const bool isPerfect = !isOnSamples_ && candidate.attempt.build.isOk() && !candidate.attempt.results.kept;
    if (!candidate.attempt.wasGraded()) student_.warning = candidate.attempt.build.message;
    done_.splice(done_.end(), waiting_, waiting_.begin());
    if (isPerfect) waiting_.clear();
    return false;
  }

 private:
  struct Candidate {
    Attempt attempt;
    std::unique_ptr<Build> build = {};
  };

  bool advance(Candidate& candidate, const std::vector<Test>& tests) {
    constexpr std::chrono::milliseconds kTimeout{1};
    auto& [attempt, build] = candidate;
    if (!attempt.build.isOk()) return true;
    if (!build) build = std::make_unique<Build>(book_.options, attempt.source, student_.root, student_.files);
    const std::optional<TestResult> result = run_ ? run_->waitForEnd(kTimeout) : build->waitForEnd(kTimeout);
    if (!result) return false;
    Results& results = attempt.results;
    run_ ? results.add(tests[results.all.size()], *result) : static_cast<void>(attempt.build = *result);
    if (!attempt.build.isOk()) return true;
    if (results.all.size() < tests.size()) return run_.emplace(build->submission(), tests[results.all.size()]), false;
    if (!isOnSamples_ && results.failsNearlyAll())
      attempt.advice = adviceOnFileNames(build->submission(), book_.problem.name);
    return true;
  }

  void keepBestOnSamples() {
    std::size_t most = 0;
    for (const Candidate& each : done_) most = std::max(most, each.attempt.results.passed());
    done_.remove_if([&](const Candidate& each) { return each.attempt.results.passed() < most; });
    for (Candidate& each : done_) each.attempt.results = {};
    waiting_.swap(done_);
  }

  // Among equal marks, one that gave an answer says more than a helper that printed nothing.
  void chooseBest() {
    const auto rankOf = [&](const Attempt& each) {
      return std::tuple(each.results.points(book_.groups), each.results.passed(), each.results.onKept.hasAnswer(),
                        each.build.isOk());
    };
    Attempt& best = student_.best;
    for (const Candidate& each : done_) {
      if (best.source.empty() || rankOf(each.attempt) > rankOf(best)) best = each.attempt;
    }
    // What could not be tried may be the real solution, so it makes a zero unearned, and any other mark doubtful.
    std::string& warning = student_.warning;
    if (warning.empty()) warning = whyNotTried(student_, book_.options);
    if (best.results.passed() > 0 && !best.results.kept) warning.clear();
    if (!warning.empty() && best.results.points(book_.groups) == 0)
      best = {best.wasGraded() ? fs::path() : best.source, {Verdict{Outcome::kFail, warning}}};
  }

  const Gradebook& book_;
  const std::vector<Test>& samples_;
  Student& student_;
  bool isOnSamples_ = false;
  std::list<Candidate> waiting_;
  std::list<Candidate> done_;
  std::optional<TestRun> run_;
};

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options,
                                const std::vector<std::string>& ours) {
  std::map<fs::path, Student> found;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    const auto isEntry = [&](const std::string& path) { return isSameFile(path, entry.path().u8string()); };
    if (isJunkFile(entry.path()) || std::any_of(ours.begin(), ours.end(), isEntry)) continue;
    found.emplace(entry.path(), studentOf(entry.path(), options));
  }
  if (failure) throw Error(concat(folder, ": cannot open as a class's folder: ", inLowerCase(failure.message())));
  if (found.empty()) throw Error(folder + ": there is no student here: give each a file or a subfolder");
  std::multiset<std::string> withSource;
  for (const auto& [path, student] : found) {
    if (!student.sources.empty()) withSource.insert(student.name);
  }
  std::vector<Student> students;
  std::set<std::string> names;
  for (auto& [path, student] : found) {
    if (student.sources.empty() && withSource.count(student.name) > 0) continue;  // such as anna.exe beside anna.cpp
    if (withSource.count(student.name) != 1) student.name = path.filename().u8string();
    while (!names.insert(inLowerCase(student.name)).second) student.name += '_';
    students.push_back(student);
  }
  return students;
}

void gradeStudents(Gradebook& book, std::size_t jobs) {
  std::vector<Test> samples;
  for (const std::string& text : book.problem.samples)
    samples.push_back({"sample", text, book.problem.makeChecker({"", text})});
  std::list<StudentGrader> active;
  Progress progress;
  for (std::size_t started = 0; started < book.students.size() || !active.empty();) {
    for (; started < book.students.size() && active.size() < jobs; ++started)
      active.emplace_back(book, samples, book.students[started]);
    for (auto each = active.begin(); each != active.end();)
      each = each->advance() ? active.erase(each) : std::next(each);
    if (progress.isDue()) progress.show(concat("graded ", started - active.size(), " of ", book.students.size()));
  }
}

}  // namespace common
