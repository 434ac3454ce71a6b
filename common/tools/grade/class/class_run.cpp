#include "common/tools/grade/class/class_run.h"

#include "common/io/output.h"
#include "common/io/paths.h"
#include "common/io/streams.h"
#include "common/threads.h"
#include "common/tools/cli/progress.h"
#include "common/tools/grade/class/scores.h"
#include "common/tools/grade/run/precompiled_header.h"
#include "common/tools/grade/run/runner.h"
#include "common/tools/os/machine.h"
#include "common/tools/os/scratch.h"
#include "common/tools/picture/show.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// A wrong name must not overwrite a test or a student's work, and is reported before the long run.
void refuseWrongOutputs(const ClassPaths& paths, const GradeOptions& options) {
  if (!paths.csv.empty() && (paths.csv == paths.scores || isSameFile(paths.csv, paths.scores))) {
    throw UsageError("--csv and --scores need a file each");
  }
  bool holdsOtherFiles = isSameFile(paths.reports, paths.students) || isSameFile(paths.reports, paths.tests);
  forEachEntry(fs::u8path(paths.reports), [&](const fs::path& file) {
    if (isRegularFile(file) && languageOf(file, options.languages) != nullptr) holdsOtherFiles = true;
  });
  if (holdsOtherFiles) throw UsageError("the reports need a folder of their own");
}

// Each of the student's files would become a row of the sheet.
void refuseOneStudentsFolder(const Gradebook& book, const ClassPaths& paths, const Sheet& sheet) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(fs::u8path(paths.students)) / "x").parent_path();
  const std::size_t ownRow = sheet.rowsOf({folder.filename().u8string()})[0];
  for (const Student& student : book.students) {
    const std::size_t row = sheet.rowsOf({student.name})[0];
    if (row != 0 && row != ownRow) return;
  }
  if (ownRow == 0 && !looksLikeOneStudent(book.students, book.problem)) return;
  throw UsageError(concat(paths.students,
                          " looks like one student's work, and not a class; give --class the folder above it. ",
                          "If it is a class, put each student's files in a folder of their name"));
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
  // The first job is the header that many sources include.
  void gradeStudents(std::size_t jobs) {
    std::vector<fs::path> sources;
    for (const Student& student : book_.students) {
      for (const WorkFile& source : student.sources) sources.push_back(source.path);
    }
    makeFolder(book_.options.headerFolder());
    forEachIndex(book_.students.size() + 1, jobs, [&](std::size_t job) {
      const std::lock_guard<std::mutex> turn(*book_.options.turn);
      if (os::wasInterrupted()) throw Interrupted();
      if (job == 0) return precompileHeader(book_.options, sources);
      gradeStudent(book_, book_.students[job - 1]);
      announce(book_.students[job - 1]);
    });
  }

  void announce(const Student& student) {
    ++done_;
    const std::string count = concat("graded ", done_, " of ", book_.students.size());
    const std::string mark = student.hasMark ? book_.pointsTextOf(student) + " points" : "not graded";
    if (!progress_.isTerminal()) os::report(concat(count, ": ", student.name, ", ", mark));
    if (progress_.isTerminal()) progress_.show(count);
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
      Sheet sheet = readSheet(paths_.csv, SheetKind::kVerdicts);
      sheet.separator = separator_.value_or(sheet.separator);
      addVerdicts(book_, sheet);
      writeSheet(sheet, paths_.csv, *csv_, lines);
    }
    if (scores_) {
      Sheet sheet = readScores(paths_.scores);
      sheet.separator = separator_.value_or(sheet.separator);
      for (const std::string& line : addScores(book_, sheet)) lines.push_back(line);
      writeSheet(sheet, paths_.scores, *scores_, lines);
    }
    const auto lacksMark = [](const Student& student) { return student.isDone && !student.hasMark; };
    if (std::any_of(book_.students.begin(), book_.students.end(), lacksMark))
      lines.emplace_back("for work with no mark, mend this computer or type a mark; then --strict gives 0 to the rest");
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

int gradeClass(const Problem& problem, GradeOptions options, const Arguments& arguments, const ClassPaths& paths,
               const std::vector<TestFile>& testFiles) {
  std::mutex turn;
  options.turn = &turn;
  const std::optional<char> separator = separatorOption(arguments);
  const std::uint64_t cores = os::usableCores();  // more jobs would slow one another
  const std::uint64_t jobs = std::min(arguments.number("--jobs", 1, 256).value_or(cores), cores);
  const auto isOurs = [&](const fs::path& entry) { return paths.isOurs(entry); };
  const Manifest manifest = manifestOf(paths.tests, testFiles);
  if (!manifest.mismatch.empty())
    throw Error(manifest.mismatch + "; mend the manifest, or delete it to let the tests share the points equally");
  Gradebook book{problem, options, manifest.groups, studentsIn(paths.students, options, isOurs),
                 arguments.has("--strict")};
  for (const TestFile& file : testFiles) book.tests.push_back(loadTest(problem, file));
  if (std::none_of(book.tests.begin(), book.tests.end(), [](const Test& test) { return test.fault.empty(); })) {
    throw Error(
        concat(paths.tests, ": no test is good, so nobody gets a mark; the first fault is ", book.tests.front().fault));
  }
  refuseWrongOutputs(paths, options);
  const Sheet scores = readScores(paths.scores);
  settleNames(book.students, scores, readSheet(paths.csv, SheetKind::kVerdicts));
  refuseOneStudentsFolder(book, paths, scores);
  return ClassRun(book, paths, separator).run(static_cast<std::size_t>(jobs));
}

}  // namespace common
