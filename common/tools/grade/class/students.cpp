#include "common/tools/grade/class/students.h"

#include <set>

#include "common/io/paths.h"
#include "common/tools/grade/run/work_files.h"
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

Paths filesOfFolder(const fs::path& folder) {
  Paths files;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
       !failure && entry != end; entry.increment(failure)) {
    if (isJunkFile(entry->path()) || isToolsFolder(entry->path())) {
      entry.disable_recursion_pending();
    } else if (isFileWithin(entry->path(), folder)) {
      files.push_back(entry->path().lexically_normal());
    }
  }
  return files;
}

// Moodle names an entry "Anna Petrova_123_assignsubmission_file", and may add the name of a file. This is the part
// before "_assignsubmission", or empty for any other entry.
std::string moodleIdOf(const fs::path& entry) {
  const std::string name = entry.filename().u8string();
  const std::string id = name.substr(0, name.find("_assignsubmission_"));
  const std::size_t cut = id.rfind('_');
  return id != name && cut != std::string::npos && cut > 0 && parseNumber(id.substr(cut + 1)) ? id : "";
}

Student studentOf(const fs::path& entry, const GradeOptions& options) {
  const bool hasFolder = isFolder(entry);
  Student student{(hasFolder ? entry.filename() : entry.stem()).u8string(), entry,
                  hasFolder ? entry : entry.parent_path()};
  if (const std::string id = moodleIdOf(entry); !id.empty()) student.name = id.substr(0, id.rfind('_'));
  if (hasFolder) student.files = filesOfFolder(entry);
  if (isRegularFile(entry)) student.files.push_back(entry);
  std::sort(student.files.begin(), student.files.end(), [](const fs::path& a, const fs::path& b) {
    return std::pair(std::distance(a.begin(), a.end()), a) < std::pair(std::distance(b.begin(), b.end()), b);
  });
  for (const fs::path& file : student.files) {
    if (languageOf(file, options.languages) != nullptr) student.sources.push_back(file);
  }
  return student;
}

// Moodle may give a student an entry for each file.
void joinMoodleEntries(std::map<fs::path, Student>& found) {
  for (auto first = found.begin(); first != found.end(); ++first) {
    const std::string id = moodleIdOf(first->first);
    for (auto next = std::next(first); !id.empty() && next != found.end() && moodleIdOf(next->first) == id;
         next = found.erase(next)) {
      Student& student = first->second;
      student.root = student.entry.parent_path();
      student.files.insert(student.files.end(), next->second.files.begin(), next->second.files.end());
      student.sources.insert(student.sources.end(), next->second.sources.begin(), next->second.sources.end());
    }
  }
}

// A file such as anna.exe or anna.cs belongs to the student whose source has its name.
void joinWithNamesake(const Student& sourceless, std::map<fs::path, Student>& found) {
  for (auto& [path, student] : found) {
    const bool areBothFiles = student.root == sourceless.root;
    if (!areBothFiles || student.name != sourceless.name || student.sources.empty()) continue;
    student.files.insert(student.files.end(), sourceless.files.begin(), sourceless.files.end());
  }
}

// Where names clash, the entries keep their endings or Moodle's numbers, and names that differ only in case get an
// underscore.
std::vector<Student> withDistinctNames(std::map<fs::path, Student>& found) {
  std::multiset<std::string> withSource;
  std::multiset<std::string> all;
  for (const auto& [path, student] : found) {
    all.insert(student.name);
    if (!student.sources.empty()) withSource.insert(student.name);
  }
  std::vector<Student> students;
  std::set<std::string> names;
  for (auto& [path, student] : found) {
    const std::string moodleId = moodleIdOf(path);
    if (moodleId.empty() && student.sources.empty() && withSource.count(student.name) > 0) continue;
    if (moodleId.empty() && withSource.count(student.name) != 1) student.name = path.filename().u8string();
    if (!moodleId.empty() && all.count(student.name) > 1) student.name = moodleId;
    while (names.count(inLowerCase(student.name)) > 0) student.name += '_';
    names.insert(inLowerCase(student.name));
    students.push_back(student);
  }
  return students;
}

// True for main, task_2 and gridlock_old. False for gridlock_ivanov, which is a student's name after all.
bool isNameOfWork(const std::string& name, const Problem& problem) {
  constexpr std::ptrdiff_t kMaxMoreLetters = 4;
  Row words = wordsForOtherProblems(problem);
  words.insert(words.end(), {"main", "solution", "solve", "task", "program", "homework", "src", problem.name});
  words.push_back(problem.name.substr(0, 6));
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    if (!startsWith(inLowerCase(name), word)) return false;
    const std::string rest = name.substr(word.size());
    return std::count_if(rest.begin(), rest.end(), [](char c) { return isLetter(c) || !isAscii(c); }) <=
           kMaxMoreLetters;
  });
}

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options, const IsOurs& isOurs) {
  std::map<fs::path, Student> found;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    if (isJunkFile(entry.path()) || isOurs(entry.path())) continue;
    const fs::path path = entry.path().lexically_normal();
    found.emplace(path, studentOf(path, options));
  }
  if (failure) throw Error(concat(folder, ": cannot open as a class's folder: ", inLowerCase(failure.message())));
  if (found.empty()) throw Error(folder + ": there is no student here: give each a file or a subfolder");
  joinMoodleEntries(found);
  for (const auto& [path, student] : found) {
    if (student.sources.empty()) joinWithNamesake(student, found);
  }
  return withDistinctNames(found);
}

bool looksLikeOneStudent(const fs::path& folder, const std::vector<Student>& students, const Problem& problem,
                         const IsOurs& isOurs) {
  // A class may be numbered, so a name such as a.cpp counts only for a few files, in a folder that stands among others.
  constexpr std::size_t kMaxTasks = 4;
  Paths neighbours = entriesOf(folder.parent_path());
  const auto isPassedOver = [&](const fs::path& path) { return isJunkFile(path) || isOurs(path); };
  neighbours.erase(std::remove_if(neighbours.begin(), neighbours.end(), isPassedOver), neighbours.end());
  const auto hasSource = [](const Student& student) { return !student.sources.empty(); };
  const auto withSource = static_cast<std::size_t>(std::count_if(students.begin(), students.end(), hasSource));
  const bool isAmongFolders = neighbours.size() > 1 && std::all_of(neighbours.begin(), neighbours.end(), isFolder);
  const bool mayBeTasks = isAmongFolders && withSource <= kMaxTasks;
  std::size_t namedAsWork = 0;
  for (const Student& student : students) {
    if (!hasSource(student)) continue;
    const bool isPlainFile = student.entry != student.root || inLowerCase(student.name) == "src";
    if (isPlainFile && (isNameOfWork(student.name, problem) || (student.name.size() == 1 && mayBeTasks))) ++namedAsWork;
  }
  return namedAsWork > 0 && 2 * namedAsWork >= withSource;
}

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

}  // namespace common
