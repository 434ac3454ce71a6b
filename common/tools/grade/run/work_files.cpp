#include "common/tools/grade/run/work_files.h"

#include <algorithm>

#include "common/io/paths.h"
#include "common/io/source.h"
#include "common/tools/grade/run/source_text.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

bool isInIdentifier(char c) { return isLetterOrDigit(c) || !isAscii(c) || c == '_'; }

// Empty if there is none.
std::string takeIdentifier(std::string_view& text) {
  text.remove_prefix(prefixWhile(text, [](char c) { return !isInIdentifier(c); }).size());
  const std::string_view word = prefixWhile(text, isInIdentifier);
  text.remove_prefix(word.size());
  return inLowerCase(std::string(word));
}

std::set<std::string> identifiersIn(std::string_view text, std::string_view onLinesWith = "") {
  std::set<std::string> words;
  while (!text.empty()) {
    std::string_view line = takeLine(text);
    if (!hasPart(line, onLinesWith)) continue;
    for (std::string word = takeIdentifier(line); !word.empty(); word = takeIdentifier(line)) words.insert(word);
  }
  return words;
}

}  // namespace

bool isFileWithin(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  return isRegularFile(file) && liesIn(fs::canonical(file, ignored), fs::canonical(folder / ".", ignored));
}

WorkFiles::WorkFiles(Path root, const Paths& files) : root_(std::move(root)) {
  for (const Path& file : files) add(file);
}

WorkFiles WorkFiles::around(const Path& source) {
  WorkFiles work(source.has_parent_path() ? source.parent_path() : ".", {source});
  if (!isCOrCpp(source)) return work;
  const Included included = work.includedBy(source, [&](const Path& file) { return isFileWithin(file, work.root_); });
  for (const Path& file : included.headers) work.add(file);
  for (const Path& file : included.twins) work.add(file);
  return work;
}

// Python's package is imported by the name of its folder.
void WorkFiles::add(const Path& file) {
  if (!files_.insert(file).second) return;
  const std::string name = (file.filename() == "__init__.py" ? file.parent_path() : file).filename().u8string();
  std::string_view rest = name;
  byWord_.emplace(takeIdentifier(rest), file);
}

const WorkFiles::Contents& WorkFiles::read(const Path& file) {
  if (contents_.count(file) == 0) {
    const std::string bytes = readSource(file.u8string()).bytes;
    const std::string text = convertedToUtf8(file, bytes);
    contents_[file] = {bytes, text, isCOrCpp(file) && !hasMain(text)};
  }
  return contents_.at(file);
}

WorkFiles::Included WorkFiles::includedBy(const Path& source, const std::function<bool(const Path&)>& isTheirs) {
  Included included;
  for (Paths unread{source}; !unread.empty();) {
    const Path file = unread.back();
    unread.pop_back();
    for (const std::string& name : includesOf(read(file).text)) {
      const Path header = (file.parent_path() / fs::u8path(name)).lexically_normal();
      const Path twin = Path(header).replace_extension(source.extension());
      if (isTheirs(header) && included.headers.insert(header).second) unread.push_back(header);
      if (isTheirs(twin) && included.twins.insert(twin).second) unread.push_back(twin);
    }
  }
  return included;
}

std::vector<Paths> WorkFiles::setsToLink(const Path& source) {
  if (!isCOrCpp(source) || read(source).isHelper) return {};
  const Included included = includedBy(source, [&](const Path& file) { return files_.count(file) > 0; });
  Paths named;
  Paths all;
  for (const Path& file : files_) {
    const bool isNamed = included.twins.count(file) > 0;
    const bool liesBeside = file.parent_path() == source.parent_path() && file.extension() == source.extension();
    if ((!isNamed && !liesBeside) || included.headers.count(file) > 0 || !read(file).isHelper) continue;
    if (isNamed) named.push_back(file);
    all.push_back(file);
  }
  std::vector<Paths> sets;
  if (!named.empty()) sets.push_back(named);
  if (all != named) sets.push_back(all);
  return sets;
}

// A module of the same language is named without its ending, and any other file with it.
Paths WorkFiles::namedIn(const Path& file, const Language* language, const std::vector<Language>& languages) {
  const std::string text = inLowerCase(read(file).text);
  const std::set<std::string> words = identifiersIn(text);
  const std::set<std::string> modules = hasEnding(file, ".py") ? identifiersIn(text, "import") : words;
  Paths named;
  for (const std::string& word : words) {
    for (auto [entry, end] = byWord_.equal_range(word); entry != end; ++entry) {
      const Path& other = entry->second;
      const bool isModule = languageOf(other, languages) == language && !isCOrCpp(other) && modules.count(word) > 0;
      const bool isNamed = isModule || text.find(inLowerCase(other.filename().u8string())) != std::string::npos;
      if (isNamed && other != file) named.push_back(other);
    }
  }
  return named;
}

Paths WorkFiles::neededBy(const Path& source, const std::vector<Language>& languages, const Paths& leftOut) {
  const std::vector<Paths> sets = setsToLink(source);
  Paths needed = sets.empty() ? Paths() : sets.back();
  std::set<Path> seen(needed.begin(), needed.end());
  seen.insert(leftOut.begin(), leftOut.end());
  Paths unread = needed;
  unread.push_back(source);
  while (!unread.empty()) {
    const Path file = unread.back();
    unread.pop_back();
    for (const Path& other : namedIn(file, languageOf(source, languages), languages)) {
      std::error_code ignored;
      if (fs::file_size(other, ignored) > kMaxBytes || !seen.insert(other).second) continue;
      needed.push_back(other);
      if (other != source) unread.push_back(other);
    }
  }
  return needed;
}

Paths WorkFiles::withOtherFiles(const Path& source, Paths files) const {
  constexpr std::size_t kMaxFiles = 200;
  std::uintmax_t bytesLeft = 1 << 20;
  for (const Path& file : files_) {
    if (files.size() >= kMaxFiles) break;
    std::error_code ignored;
    const std::uintmax_t size = fs::file_size(file, ignored);
    if (size > bytesLeft || file == source || std::count(files.begin(), files.end(), file) > 0) continue;
    bytesLeft -= size;
    files.push_back(file);
  }
  return files;
}

}  // namespace common
