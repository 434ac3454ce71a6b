#include "common/toolkit/cli/output.h"

#include <cerrno>
#include <filesystem>

#include "common/toolkit/os/scratch.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// The name that a rename must replace. Nothing where the links lead to an open stream, as /dev/fd/3 does.
std::optional<fs::path> followLinks(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks; ++links) {
    if (path.parent_path() == "/dev/fd" || path.u8string().rfind("/proc/", 0) == 0) break;
    if (!fs::is_symlink(path, ignored)) return path;
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return std::nullopt;
}

// False if the folder does not allow it.
bool replaceByRename(const std::string& name, const fs::path& target, fs::file_status old, std::string_view bytes) {
  const fs::path draft = target.parent_path() / concat(".unfinished-", uniqueName());
  std::optional<os::File> file = os::File::tryOpen(draft.u8string(), os::Access::kCreateNew);
  if (!file && (errno == EACCES || errno == EPERM || errno == EROFS)) return false;
  if (!file) throw os::fileError(name, "write");
  std::error_code failure;
  try {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), failure);
    file->setName(name);
    file->write(bytes);
    file->close();
  } catch (const Error&) {
    file.reset();
    fs::remove(draft, failure);
    throw;
  }
  fs::rename(draft, target, failure);
  if (!failure) return true;
  fs::remove(draft, failure);
  return false;
}

}  // namespace

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::u8path(path), ignored);
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(fs::u8path(first), fs::u8path(second), ignored);
}

void refuseToOverwrite(const os::File& input, const std::string& outputPath) {
  if (os::isSameFile(input, outputPath)) {
    throw Error(concat(outputPath == "-" ? input.name() : outputPath,
                       ": this is the input; choose another file for the output"));
  }
}

void writeOutput(const std::string& path, std::string_view bytes) {
  // Standard output under another name, such as /dev/stdout, must be continued and not replaced.
  if (path == "-" || os::isSameFile(os::File::open("-", os::Access::kUpdate), path))
    return os::writeInPlace("-", bytes);
  std::error_code ignored;
  const fs::file_status old = fs::status(fs::u8path(path), ignored);
  const bool replaceable =
      !fs::exists(old) || (fs::is_regular_file(old) && os::File::tryOpen(path, os::Access::kUpdate));
  const std::optional<fs::path> target = replaceable ? followLinks(fs::u8path(path)) : std::nullopt;
  if (!target || !replaceByRename(path, *target, old, bytes)) os::writeInPlace(path, bytes);
}

}  // namespace common
