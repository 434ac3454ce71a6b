#include "common/toolkit/grade/students.h"

#include <set>

#include "common/toolkit/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

Student studentOf(const fs::path& entry, const GradeOptions& options) {
  std::error_code ignored;
  const bool isFolder = fs::is_directory(entry, ignored);
  Student student{(isFolder ? entry.filename() : entry.stem()).u8string(), entry,
                  isFolder ? entry : entry.parent_path()};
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

// A file such as anna.exe or anna.cs belongs to the student whose source has its name.
void joinWithNamesake(const Student& sourceless, std::map<fs::path, Student>& found) {
  for (auto& [path, student] : found) {
    const bool areBothFiles = student.root == sourceless.root;
    if (!areBothFiles || student.name != sourceless.name || student.sources.empty()) continue;
    student.files.insert(student.files.end(), sourceless.files.begin(), sourceless.files.end());
  }
}

// Where names clash, the entries keep their endings, and names that differ only in case get an underscore.
std::vector<Student> withDistinctNames(std::map<fs::path, Student>& found) {
  std::multiset<std::string> withSource;
  for (const auto& [path, student] : found) {
    if (!student.sources.empty()) withSource.insert(student.name);
  }
  std::vector<Student> students;
  std::set<std::string> names;
  for (auto& [path, student] : found) {
    if (student.sources.empty() && withSource.count(student.name) > 0) continue;
    if (withSource.count(student.name) != 1) student.name = path.filename().u8string();
    while (names.count(inLowerCase(student.name)) > 0) student.name += '_';
    names.insert(inLowerCase(student.name));
    students.push_back(student);
  }
  return students;
}

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const GradeOptions& options,
                                const std::function<bool(const fs::path&)>& isOurs) {
  std::map<fs::path, Student> found;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    if (isJunkFile(entry.path()) || isOurs(entry.path())) continue;
    found.emplace(entry.path(), studentOf(entry.path(), options));
  }
  if (failure) throw Error(concat(folder, ": cannot open as a class's folder: ", inLowerCase(failure.message())));
  if (found.empty()) throw Error(folder + ": there is no student here: give each a file or a subfolder");
  for (const auto& [path, student] : found) {
    if (student.sources.empty()) joinWithNamesake(student, found);
  }
  return withDistinctNames(found);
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
