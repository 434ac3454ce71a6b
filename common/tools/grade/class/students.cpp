#include "common/tools/grade/class/students.h"

#include "common/io/paths.h"
#include "common/tools/grade/class/names.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// What a tool has installed or generated in a student's folder.
bool isToolsFolder(const fs::path& folder) {
  const std::string name = inLowerCase(folder.filename().u8string());
  if (name == "site-packages" || name == "node_modules" || name == "cmakefiles") return true;
  const bool isPartOfEnvironment =
      name == "bin" || name == "scripts" || name == "lib" || name == "lib64" || name == "include" || name == "share";
  return isPartOfEnvironment && (isRegularFile(folder / "../pyvenv.cfg") || isFolder(folder / "../conda-meta"));
}

Work filesOfFolder(const fs::path& folder) {
  Work files;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
       !failure && entry != end; entry.increment(failure)) {
    if (isJunkFile(entry->path()) || isToolsFolder(entry->path())) {
      entry.disable_recursion_pending();
    } else if (isFileWithin(entry->path(), folder)) {
      files.push_back({entry->path().lexically_normal(), entry->path().lexically_relative(folder)});
    }
  }
  return files;
}

// Moodle and Canvas may give a student several entries. And anna.exe or anna.cs belongs with anna.cpp.
bool belongsTo(const Student& student, const fs::path& entry, const GradeOptions& options) {
  const auto isSource = [&](const fs::path& file) { return languageOf(file, options.languages) != nullptr; };
  const EntryName name = nameOfEntry(entry);
  const bool areLooseFiles = name.id == name.file && !isFolder(entry) && !isFolder(student.entry);
  return student.id == name.id ||
         (areLooseFiles && student.name == name.student && isSource(student.entry) && !isSource(entry));
}

void addEntry(const fs::path& entry, Student& student) {
  if (entry != student.entry) student.root = entry.parent_path();
  for (const WorkFile& file : filesOfFolder(entry)) student.files.push_back(file);
  if (isRegularFile(entry)) student.files.push_back({entry, fs::u8path(nameOfEntry(entry).file)});
}

// The nearest come first.
void listSources(Student& student, const GradeOptions& options) {
  const auto orderOf = [](const WorkFile& file) {
    return std::pair(std::distance(file.place.begin(), file.place.end()), file.path);
  };
  std::sort(student.files.begin(), student.files.end(),
            [&](const WorkFile& a, const WorkFile& b) { return orderOf(a) < orderOf(b); });
  for (const WorkFile& file : student.files) {
    if (languageOf(file.path, options.languages) != nullptr) student.sources.push_back(file);
  }
}

// True for main, taskA, task_2 and gridlock_old. False for Taskin and gridlock_ivanov, which are names of students.
bool isNameOfWork(const std::string& name, const Problem& problem) {
  Row words = wordsForOtherProblems(problem);
  words.insert(words.end(), {"main", "solution", "solve", "task", "program", "homework", "src", problem.name});
  words.push_back(problem.name.substr(0, 6));
  const auto isInName = [](char c) { return isLetter(c) || !isAscii(c); };
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    if (!startsWith(inLowerCase(name), word)) return false;
    const std::string rest = name.substr(word.size());
    return prefixWhile(rest, isInName).size() <= 1 && std::count_if(rest.begin(), rest.end(), isInName) <= 3;
  });
}

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const IsOurs& isOurs) {
  std::set<std::pair<bool, fs::path>> entries;  // the sources first, so that a file of their name can join them
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    if (isJunkFile(entry.path()) || isOurs(entry.path())) continue;
    entries.emplace(languageOf(entry.path(), options.languages) == nullptr, entry.path().lexically_normal());
  }
  if (failure) throw Error(concat(folder, ": cannot open as a class's folder: ", inLowerCase(failure.message())));
  if (entries.empty()) throw Error(folder + ": there is no student here: give each a file or a subfolder");
  std::vector<Student> students;
  for (const auto& ranked : entries) {
    const fs::path& entry = ranked.second;
    const auto isOwner = [&](const Student& student) { return belongsTo(student, entry, options); };
    const auto owner = std::find_if(students.begin(), students.end(), isOwner);
    const EntryName name = nameOfEntry(entry);
    const Student newcomer{name.student, name.id, entry, isFolder(entry) ? entry : entry.parent_path()};
    addEntry(entry, owner == students.end() ? students.emplace_back(newcomer) : *owner);
  }
  for (Student& student : students) listSources(student, options);
  std::sort(students.begin(), students.end(), [](const Student& a, const Student& b) { return a.entry < b.entry; });
  return students;
}

bool looksLikeOneStudent(const std::vector<Student>& students, const Problem& problem) {
  std::size_t withSource = 0;
  std::size_t namedAsWork = 0;
  for (const Student& student : students) {
    if (student.sources.empty()) continue;
    ++withSource;
    const bool isPlainFile = student.entry != student.root || inLowerCase(student.name) == "src";
    if (isPlainFile && isNameOfWork(student.name, problem)) ++namedAsWork;
  }
  return namedAsWork > 0 && 2 * namedAsWork >= withSource;
}

std::vector<Remark> workNotTried(const Student& student, const GradeOptions& options) {
  std::vector<Remark> remarks;
  for (const WorkFile& file : student.files) {
    const std::string name = student.nameOf(file.path);
    if (languageOf(file.path, options.languages) != nullptr) continue;
    if (hasEnding(file.path, ".zip .rar .7z .tar .gz .tgz .xz .bz2")) {
      remarks.push_back({name + " is an archive", "unpack it"});
    } else if (hasEnding(file.path, ".cs .vb .bas .kt .go .rs .js .ts .rb .pl .php .lua .hs .scala .swift .ipynb")) {
      remarks.push_back({name + " is in a language that we lack", "add it with --languages"});
    } else if (student.sources.empty() ||
               (hasEnding(file.path, ".txt") && languageOf(file.path.stem(), options.languages) != nullptr)) {
      remarks.push_back({name + " has the ending of no language", "rename it if it is a source"});
    }
  }
  if (student.files.empty()) remarks.push_back({"there is no file"});
  return remarks;
}

}  // namespace common
