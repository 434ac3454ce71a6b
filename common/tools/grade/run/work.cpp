#include "common/tools/grade/run/work.h"

#include <algorithm>

#include "common/io/paths.h"
#include "common/tools/grade/run/source_text.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// In any case, since Pascal and Windows tell none apart.
bool names(const WorkFile& file, const fs::path& other) {
  const auto isInWord = [](char c) { return isLetterOrDigit(c) || c == '_'; };
  const std::string text = inLowerCase(concat(' ', file.text, ' '));
  const std::string word = inLowerCase((other.stem() == "__init__" ? other.parent_path() : other).stem().u8string());
  for (std::size_t at = text.find(word, 1); at < text.size() - word.size(); at = text.find(word, at + 1)) {
    if (!isInWord(text[at - 1]) && !isInWord(text[at + word.size()])) return true;
  }
  return false;
}

}  // namespace

FileSet allOf(const Work& work) {
  FileSet all;
  for (const WorkFile& file : work) all.push_back(&file);
  return all;
}

bool isSourceOrHeader(const fs::path& file, const GradeOptions& options) {
  return languageOf(file, options.languages) != nullptr || hasEnding(file, ".h .hh .hpp .hxx .inl .ipp .tpp .inc .def");
}

bool isFileWithin(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  return isRegularFile(file) && liesIn(fs::canonical(file, ignored), fs::canonical(folder / ".", ignored));
}

WorkFile withContents(WorkFile file) {
  file.bytes = readSource(file.path.u8string()).bytes;
  file.text = convertedToUtf8(file.path, file.bytes);
  return file;
}

Work smallFilesOf(Work files, const GradeOptions& options) {
  constexpr std::size_t kMaxFiles = 300;
  std::uintmax_t bytesLeft = 8 << 20;
  std::multimap<std::tuple<bool, std::ptrdiff_t, std::uintmax_t>, WorkFile*> inOrder;
  for (WorkFile& file : files) {
    const bool isBuilt = hasEnding(file.path, ".exe .o .obj .gch .class .ppu .pyc");
    const auto isFixed = [&](const fs::path& part) { return options.isFixedName(part.u8string()); };
    if (isBuilt || std::any_of(file.place.begin(), file.place.end(), isFixed)) continue;
    std::error_code ignored;
    const std::ptrdiff_t depth = std::distance(file.place.begin(), file.place.end());
    inOrder.emplace(std::tuple(!isSourceOrHeader(file.path, options), depth, fs::file_size(file.path, ignored)), &file);
  }
  Work taken;
  for (const auto& [order, file] : inOrder) {
    const std::uintmax_t size = std::get<2>(order);
    if (size > bytesLeft || taken.size() == kMaxFiles) continue;
    bytesLeft -= size;
    file->bytes = contentsOf(file->path.u8string());
    file->text = convertedToUtf8(file->path, file->bytes);
    taken.push_back(std::move(*file));
  }
  return taken;
}

Work filesAround(const WorkFile& source, const GradeOptions& options) {
  const fs::path root = source.path.has_parent_path() ? source.path.parent_path() : ".";
  Work files;
  const auto add = [&](const fs::path& file) {
    if (isSourceOrHeader(file, options) && isFileWithin(file, root))
      files.push_back({file.lexically_normal(), file.lexically_relative(root)});
  };
  for (const fs::path& entry : entriesOf(root)) add(entry);
  const Work beside = smallFilesOf(files, options);
  FileSet used = namedBy(source, allOf(beside));
  used.push_back(&source);
  for (const fs::path& entry : entriesOf(root)) {
    const auto namesIt = [&](const WorkFile* file) { return names(*file, entry); };
    if (isFolder(entry) && std::any_of(used.begin(), used.end(), namesIt)) forEachEntry(entry, add);
  }
  return smallFilesOf(files, options);
}

FileSet namedBy(const WorkFile& source, const FileSet& files) {
  FileSet named{&source};
  FileSet rest = files;
  for (std::size_t i = 0; i < named.size(); ++i) {
    const WorkFile& naming = *named[i];
    const auto isUnnamed = [&](const WorkFile* file) {
      return file->path == naming.path || !names(naming, file->place);
    };
    const auto firstNamed = std::stable_partition(rest.begin(), rest.end(), isUnnamed);
    named.insert(named.end(), firstNamed, rest.end());
    rest.erase(firstNamed, rest.end());
  }
  return {named.begin() + 1, named.end()};
}

bool isPartOfProgram(const WorkFile& file) {
  return hasEnding(file.path, ".cpp .cc .cxx .c .java") && !hasMain(file.text);
}

}  // namespace common
