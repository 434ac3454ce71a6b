#include "common/toolkit/grade/students.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <list>
#include <map>
#include <set>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/progress.h"
#include "common/toolkit/grade/build.h"
#include "common/toolkit/grade/printer.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// Among several sources, those named after the problem win, then those named main, then those with a main function.
void narrowDown(std::vector<fs::path>& sources, const fs::path& folder, const std::string& program) {
  const auto prefer = [&](const auto& isLikely) {
    const auto end = std::stable_partition(sources.begin(), sources.end(), isLikely);
    if (end != sources.begin()) sources.erase(end, sources.end());
  };
  const auto has = [](const std::string& text, const std::string& part) {
    return inLowerCase(text).find(part) != std::string::npos;
  };
  prefer([&](const fs::path& path) { return has(path.lexically_relative(folder).u8string(), program); });
  prefer([&](const fs::path& path) { return has(path.stem().u8string(), "main"); });
  prefer([&](const fs::path& path) { return has(contentsOf(path.u8string()), "main("); });
}

Student studentOf(const fs::path& entry, const GradeOptions& options, const std::string& program) {
  std::error_code ignored;
  const bool isFolder = fs::is_directory(entry, ignored);
  Student student{(isFolder ? entry.filename() : entry.stem()).u8string()};
  std::vector<fs::path> files;
  if (fs::is_regular_file(entry, ignored)) files.push_back(entry);
  forEachEntry(entry, [&](const fs::directory_entry& file) {
    const fs::path within = file.path().lexically_relative(entry);
    if (file.is_regular_file(ignored) && std::none_of(within.begin(), within.end(), isJunkFile))
      files.push_back(file.path());
  });
  std::sort(files.begin(), files.end());
  std::vector<fs::path> sources;
  std::copy_if(files.begin(), files.end(), std::back_inserter(sources),
               [&](const fs::path& file) { return languageOf(file, options.languages) != nullptr; });
  narrowDown(sources, entry, program);
  if (sources.size() != 1) {
    student.fault = sources.empty()
                        ? "there is no source file in a language that we know"
                        : concat("there are ", sources.size(), " sources; put \"", program, "\" in the name of one");
    return student;
  }
  student.source = sources.front();
  student.language = languageOf(student.source, options.languages);
  std::copy_if(files.begin(), files.end(), std::back_inserter(student.helpers), [&](const fs::path& file) {
    return file != student.source && file.parent_path() == student.source.parent_path();
  });
  return student;
}

// Compiles one student's solution, and runs it on each test.
class StudentGrader {
 public:
  StudentGrader(const Student& student, StudentResult& graded) : student_(student), graded_(graded) {}

  // Returns whether it is done.
  bool advance(const std::vector<Test>& tests, const GradeOptions& options, const std::string& program) try {
    constexpr std::chrono::milliseconds kTimeout{1};
    if (!student_.fault.empty()) {
      graded_.build = {Verdict{Outcome::kCompileError, student_.fault}};
      return true;
    }
    if (!build_) build_.emplace(options, *student_.language, student_.source, student_.helpers);
    std::optional<TestResult> result = run_ ? run_->waitForEnd(kTimeout) : build_->waitForEnd(kTimeout);
    if (!result) return false;
    if (run_) {
      if (result->isOk() || graded_.firstFailure()) std::string().swap(result->answer);  // only one is handed back
      graded_.results.push_back(std::move(*result));
    } else if (graded_.build = *result; !result->isOk()) {
      return true;
    }
    if (graded_.results.size() < tests.size()) {
      run_.emplace(build_->submission(), tests[graded_.results.size()]);
      return false;
    }
    if (failsNearlyAll(graded_.passed(), tests.size()))
      graded_.advice = adviceOnFileNames(build_->submission(), program);
    return true;
  } catch (const Error& error) {
    graded_ = {{Verdict{Outcome::kFail, error.what()}}, {}, ""};
    return true;
  }

 private:
  const Student& student_;
  StudentResult& graded_;
  std::optional<Build> build_;
  std::optional<TestRun> run_;
};

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const std::string& program,
                                const std::vector<std::string>& ours) {
  std::map<fs::path, Student> found;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    const auto isEntry = [&](const std::string& path) { return isSameFile(path, entry.path().u8string()); };
    if (isJunkFile(entry.path()) || std::any_of(ours.begin(), ours.end(), isEntry)) continue;
    found.emplace(entry.path(), studentOf(entry.path(), options, program));
  }
  if (failure) throw Error(concat(folder, ": cannot open as a class's folder: ", inLowerCase(failure.message())));
  if (found.empty()) throw Error(folder + ": there is no student here: give each a file or a subfolder");
  std::multiset<std::string> withSource;
  for (const auto& [path, student] : found) {
    if (student.fault.empty()) withSource.insert(student.name);
  }
  std::vector<Student> students;
  std::set<std::string> names;
  for (auto& [path, student] : found) {
    if (!student.fault.empty() && withSource.count(student.name) > 0) continue;  // such as anna.exe beside anna.cpp
    if (withSource.count(student.name) != 1) student.name = path.filename().u8string();
    while (!names.insert(inLowerCase(student.name)).second) student.name += '_';
    students.push_back(student);
  }
  return students;
}

std::size_t StudentResult::passed() const {
  return static_cast<std::size_t>(std::count_if(results.begin(), results.end(), std::mem_fn(&TestResult::isOk)));
}

std::optional<std::size_t> StudentResult::firstFailure() const {
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (!results[i].isOk() && results[i].outcome != Outcome::kFail) return i;
  }
  return std::nullopt;
}

std::vector<StudentResult> gradeStudents(const std::vector<Student>& students, const std::vector<Test>& tests,
                                         const GradeOptions& options, const std::string& program, std::size_t jobs) {
  std::vector<StudentResult> marks(students.size());
  std::list<StudentGrader> active;
  Progress progress;
  for (std::size_t started = 0; started < students.size() || !active.empty();) {
    for (; started < students.size() && active.size() < jobs; ++started)
      active.emplace_back(students[started], marks[started]);
    for (auto each = active.begin(); each != active.end();) {
      each = each->advance(tests, options, program) ? active.erase(each) : std::next(each);
    }
    if (progress.isDue()) progress.show(concat("graded ", started - active.size(), " of ", students.size()));
  }
  return marks;
}

}  // namespace common
