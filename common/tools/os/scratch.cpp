#include "common/tools/os/scratch.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "common/io/paths.h"
#include "common/io/source.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// Unlocks a folder, and lists it. Nothing for a file or a link.
std::vector<fs::path> unlockedEntries(const fs::path& folder) {
  std::error_code failure;
  const auto unlock = [&](const fs::path& path) {
    const bool isRealFolder = fs::is_directory(fs::symlink_status(path, failure));
    if (isRealFolder) fs::permissions(path, fs::perms::owner_all, failure);
    return isRealFolder;
  };
  if (!unlock(folder)) return {};
  std::vector<fs::path> entries = entriesOf(folder);
  for (const fs::path& entry : entries) unlock(entry);
  return entries;
}

}  // namespace

bool liesIn(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::error_code failure;
  const fs::path place = parent.empty() ? fs::temp_directory_path(failure) : parent;
  if (!failure) path_ = fs::absolute(place / ("grade-" + uniqueName()));
  if (failure || !fs::create_directory(path_, failure)) {
    throw Error("cannot make a scratch folder among the temporary files: " + failure.message());
  }
  fs::permissions(path_, fs::perms::owner_all, failure);
}

ScratchFolder::~ScratchFolder() { removeFolder(path_); }

void removeFolder(const fs::path& folder) {
  std::error_code failure;
  for (int tries = 0; tries < 20; ++tries) {
    fs::remove_all(folder, failure);
    if (!failure) return;
    // Moves everything to the top, since a path may be too long to use.
    std::vector<fs::path> top = unlockedEntries(folder);
    for (std::size_t i = 0; i < top.size(); ++i) {
      for (const fs::path& entry : unlockedEntries(top[i])) {
        top.push_back(folder / uniqueName());
        fs::rename(entry, top.back(), failure);
      }
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5 * tries));  // Windows holds a killed process's files
  }
}

std::string contentsOf(const std::string& path) {
  if (!isRegularFile(fs::u8path(path))) return "";
  std::optional<os::File> file = os::File::tryOpen(path, os::Access::kRead);
  return file ? readUpToLimit(*file) : "";
}

}  // namespace common
