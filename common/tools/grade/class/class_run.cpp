#include "common/tools/grade/class/class_run.h"

#include <list>

#include "common/io/output.h"
#include "common/io/paths.h"
#include "common/io/streams.h"
#include "common/tools/cli/progress.h"
#include "common/tools/grade/class/scores.h"
#include "common/tools/grade/class/student_job.h"
#include "common/tools/grade/class/verdicts.h"
#include "common/tools/grade/run/precompiled_header.h"
#include "common/tools/os/machine.h"
#include "common/tools/picture/show.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// A wrong name must not overwrite a test or a student's work, and is reported before the long run.
void refuseWrongOutputs(const ClassPaths& paths, const GradeOptions& options) {
  if (!paths.csv.empty() && (paths.csv == paths.scores || isSameFile(paths.csv, paths.scores))) {
    throw UsageError("--csv and --scores need a file each");
  }
  readVerdicts(paths.csv);
  readScores(paths.scores);
  bool holdsOtherFiles = isSameFile(paths.reports, paths.students) || isSameFile(paths.reports, paths.tests);
  forEachEntry(fs::u8path(paths.reports), [&](const fs::path& file) {
    if (isRegularFile(file) && languageOf(file, options.languages) != nullptr) holdsOtherFiles = true;
  });
  if (holdsOtherFiles) throw UsageError("the reports need a folder of their own");
}

// Each of the student's files would become a row of the sheet.
void refuseOneStudentsFolder(const Gradebook& book, const ClassPaths& paths) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(fs::u8path(paths.students)) / "x").parent_path();
  const Sheet sheet = readScores(paths.scores);
  const std::size_t ownRow = rowsOfStudents({Student{folder.filename().u8string(), folder, folder}}, sheet)[0];
  const std::vector<std::size_t> rows = rowsOfStudents(book.students, sheet);
  if (std::any_of(rows.begin(), rows.end(), [&](std::size_t row) { return row != 0 && row != ownRow; })) return;
  const auto isOurs = [&](const fs::path& entry) { return paths.isOurs(entry); };
  if (ownRow == 0 && !looksLikeOneStudent(folder, book.students, book.problem, isOurs)) return;
  throw UsageError(concat(paths.students,
                          " looks like one student's work, and not a class; give --class the folder above it. ",
                          "If it is a class, put each student's files in a folder of their name"));
}

Paths sourcesOf(const std::vector<Student>& students) {
  Paths sources;
  for (const Student& student : students) sources.insert(sources.end(), student.sources.begin(), student.sources.end());
  return sources;
}

class ClassRun {
 public:
  ClassRun(Gradebook& book, const ClassPaths& paths, std::optional<char> separator)
      : book_(book), paths_(paths), separator_(separator) {
    if (!paths.reports.empty()) makeFolder(fs::u8path(paths.reports));
    if (!paths.csv.empty()) csv_.emplace(paths.csv, Output::NewFile::kAppearsWhole);
    if (!paths.scores.empty()) scores_.emplace(paths.scores, Output::NewFile::kAppearsWhole);
  }

  int run(std::size_t jobs) {
    try {
      gradeStudents(jobs);
    } catch (const Interrupted&) {
      progress_.clear();
      if (done_ > 0) writeSheetsAndAttention();
      os::report(concat("stopped after ", done_, " of ", book_.students.size(),
                        " students; the others keep the marks that they had"));
      throw;
    }
    progress_.clear();
    if (paths_.csv != "-" && paths_.scores != "-")
      os::writeInPlace("-", book_.marksTable(Screen::ofStandardOutput().columns));
    writeSheetsAndAttention();
    if (hasLostReport_) return kError;
    return book_.countFullMarks() == book_.students.size() ? kSuccess : kNegativeResult;
  }

 private:
  void gradeStudents(std::size_t jobs) {
    PrecompiledHeader header(book_.options, sourcesOf(book_.students));
    std::list<StudentJob> active;
    for (std::size_t started = 0; done_ < book_.students.size();) {
      if (os::wasInterrupted()) throw Interrupted();
      const std::size_t freeJobs = jobs - (header.isStillCompiling() ? 1 : 0);
      for (; started < book_.students.size() && active.size() < freeJobs; ++started)
        active.emplace_back(book_, book_.students[started]);
      for (StudentJob& job : active) {
        job.advance();
        if (job.student().isDone) announce(job.student());
      }
      active.remove_if([](const StudentJob& job) { return job.student().isDone; });
      if (progress_.isDue()) progress_.show(describeProgress());
    }
  }

  std::string describeProgress() const { return concat("graded ", done_, " of ", book_.students.size()); }

  void announce(const Student& student) {
    ++done_;
    const std::string mark = student.best.wasGraded() ? book_.pointsTextOf(student.best) + " points" : "not graded";
    if (!progress_.isTerminal()) os::report(concat(describeProgress(), ": ", student.name, ", ", mark));
    try {
      if (!paths_.reports.empty()) writeReport(book_, student, paths_.reports);
    } catch (const Error& error) {
      progress_.clear();
      os::report(error.what());  // the marks are still worth having
      hasLostReport_ = true;
    }
  }

  // The sheets are read only now, since the coach may have changed them meanwhile.
  void writeSheetsAndAttention() {
    std::vector<std::string> lines = whatNeedsAttention(book_);
    if (csv_) {
      Sheet sheet = verdictSheet(book_, readVerdicts(paths_.csv));
      sheet.separator = separator_.value_or(',');
      writeSheet(sheet, paths_.csv, *csv_, lines);
    }
    if (scores_) {
      for (const std::string& line : writeScores(book_, paths_.scores, separator_, *scores_)) lines.push_back(line);
    }
    if (!lines.empty()) os::report("needs your attention:");
    for (const std::string& line : lines) os::report("  " + line);
  }

  Gradebook& book_;
  const ClassPaths& paths_;
  std::optional<char> separator_;
  std::optional<Output> csv_;
  std::optional<Output> scores_;
  Progress progress_;
  std::size_t done_ = 0;
  bool hasLostReport_ = false;
};

std::optional<char> separatorOption(const Arguments& arguments) {
  const std::optional<std::string> sign = arguments.value("--separator");
  if (!sign) return std::nullopt;
  if (*sign != "," && *sign != ";" && *sign != "\t") throw UsageError("--separator takes a comma, \";\" or a tab");
  return sign->front();
}

}  // namespace

ClassPaths::ClassPaths(const Arguments& arguments, std::string testFolder)
    : tests(std::move(testFolder)),
      students(arguments.value("--class").value_or("")),
      csv(arguments.value("--csv").value_or("")),
      scores(arguments.value("--scores").value_or("")),
      reports(arguments.value("--report").value_or("")),
      languages(arguments.value("--languages").value_or("")) {}

bool ClassPaths::isOurs(const fs::path& entry) const {
  const auto isEntry = [&](const std::string& path) { return isSameFile(path, entry.u8string()); };
  const std::vector<std::string> ours{tests, students, csv, scores, reports, languages};
  return std::any_of(ours.begin(), ours.end(), isEntry) || isCopyOfSheet(entry, scores) || isCopyOfSheet(entry, csv);
}

int gradeClass(const Problem& problem, const GradeOptions& options, const Arguments& arguments, const ClassPaths& paths,
               const std::vector<TestFile>& testFiles) {
  const std::optional<char> separator = separatorOption(arguments);
  std::uint64_t jobs = arguments.number("--jobs", 1, 256).value_or(os::usableCores());
  if (options.wallLimit) jobs = std::min<std::uint64_t>(jobs, os::usableCores());  // more would slow one another
  const auto isOurs = [&](const fs::path& entry) { return paths.isOurs(entry); };
  const Manifest manifest = manifestOf(paths.tests, testFiles);
  if (!manifest.mismatch.empty())
    throw Error(manifest.mismatch + "; mend the manifest, or delete it to let the tests share the points equally");
  Gradebook book{problem, options, manifest.groups, studentsIn(paths.students, options, isOurs)};
  for (const TestFile& file : testFiles) book.tests.push_back(loadTest(problem, file));
  if (std::none_of(book.tests.begin(), book.tests.end(), [](const Test& test) { return test.fault.empty(); })) {
    throw Error(
        concat(paths.tests, ": no test is good, so nobody gets a mark; the first fault is ", book.tests.front().fault));
  }
  refuseWrongOutputs(paths, options);
  refuseOneStudentsFolder(book, paths);
  return ClassRun(book, paths, separator).run(static_cast<std::size_t>(jobs));
}

}  // namespace common
