#include "common/io/paths.h"

#include <chrono>

#include "common/error.h"

namespace common {

namespace fs = std::filesystem;

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::u8path(path), ignored);
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isRegularFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(fs::u8path(first), fs::u8path(second), ignored);
}

void makeFolder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw Error(concat(folder.u8string(), ": cannot make this folder: ", inLowerCase(failure.message())));
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure))
    entries.push_back(entry->path());
  return entries;
}

std::string uniqueName() {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  static unsigned calls = 0;  // the clock may not have moved since the last
  ++calls;
  const std::uintptr_t stack = reinterpret_cast<std::uintptr_t>(&now) % 1000003;  // it differs between processes
  return concat(now, '-', calls, '-', stack);
}

}  // namespace common
