// The list that ends a class's run.
#include "common/tools/grade/class/gradebook.h"
#include "common/tools/grade/class/names.h"
#include "common/tools/grade/run/source_text.h"
#include "common/tools/strings.h"

namespace common {
namespace {

using NamesByKey = std::map<std::string, std::vector<std::string>>;

void addLinesOf(const Student& student, std::vector<std::string>& lines) {
  const Remark& nearMiss = student.best.nearMiss;
  if (!student.doubts.empty())
    lines.push_back(concat(student.name, student.hasMark ? ": " : ": FAIL, not graded: ", doubtsOf(student)));
  if (!nearMiss.text.empty()) lines.push_back(concat(student.name, ": nearly right: ", nearMiss.withAdvice()));
}

// "anna" for anna.cpp, Anna/, anna_B.py, anna-2.cpp and anna_tetris.cpp.
std::string ownerOf(const Student& student, const Problem& problem) {
  const EntryName entry = nameOfEntry(student.entry);
  if (entry.id != entry.file) return entry.id;  // Moodle and Canvas know who is who
  std::string name = inLowerCase(entry.student);
  const std::size_t cut = name.find_last_of("_- .");
  if (cut == std::string::npos || cut == 0) return name;
  const std::string suffix = name.substr(cut + 1);
  const auto startsSuffix = [&](const std::string& word) { return startsWith(suffix, word); };
  const Row others = wordsForOtherProblems(problem);
  const bool namesProblem =
      startsSuffix(problem.name.substr(0, 6)) || std::any_of(others.begin(), others.end(), startsSuffix);
  return suffix.size() <= 1 || namesProblem ? name.substr(0, cut) : name;
}

void addLinesOfCopies(const NamesByKey& byOutline, std::vector<std::string>& lines) {
  for (const auto& [outline, names] : byOutline) {
    if (outline.empty() || names.size() < 2) continue;
    lines.push_back(joinedWithAnd(names) + ": their sources are the same, but for spacing, comments and names");
  }
}

void addLinesOfSplitStudents(const NamesByKey& byOwner, std::vector<std::string>& lines) {
  constexpr std::size_t kMaxEntriesOfOne = 4;  // more are a class that is numbered: pupil_1, pupil_2 and so on
  for (const auto& [owner, entries] : byOwner) {
    if (entries.size() < 2 || entries.size() > kMaxEntriesOfOne) continue;
    lines.push_back(joinedWithAnd(entries) + " may be one student; if so, put them in one folder");
  }
}

}  // namespace

std::vector<std::string> whatNeedsAttention(const Gradebook& book) {
  std::vector<std::string> lines;
  for (const Test& test : book.tests) {
    if (!test.fault.empty()) lines.push_back(concat("nobody can pass the test ", test.name, ": ", test.fault));
  }
  NamesByKey byOutline;
  NamesByKey byOwner;
  for (const Student& student : book.students) {
    byOwner[ownerOf(student, book.problem)].push_back(student.entry.filename().u8string());
    if (!student.isDone) continue;
    addLinesOf(student, lines);
    if (student.best.hasRun()) byOutline[outlineOf(student.best.source)].push_back(student.name);
  }
  addLinesOfCopies(byOutline, lines);
  addLinesOfSplitStudents(byOwner, lines);
  return lines;
}

}  // namespace common
