// Folders in which other people's programs run, and may leave anything.
#pragma once

#include "common/io/paths.h"

namespace common {

// A new folder, removed with all that it holds.
class ScratchFolder {
 public:
  // By default it is among the temporary files.
  explicit ScratchFolder(const std::filesystem::path& parent = {});
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string pathOf(const std::string& name) const { return (path_ / std::filesystem::u8path(name)).u8string(); }

 private:
  std::filesystem::path path_;
};

// However deep or locked it is. Follows no link.
void removeFolder(const std::filesystem::path& folder);

// Whether the path is the folder or is below it, by their names alone.
bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder);

// Calls `visit` for everything in the folder and below, which may be changing meanwhile.
template <typename Visit>
void forEachEntry(const std::filesystem::path& folder, Visit visit) {
  std::error_code failure;
  for (std::filesystem::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    visit(*entry);
  }
}

// Empty unless it is a regular file: a command may leave a pipe in its place, which would make us wait for ever.
std::string contentsOf(const std::string& path);

}  // namespace common
