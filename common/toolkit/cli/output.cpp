#include "common/toolkit/cli/output.h"

#include <cerrno>
#include <utility>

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

Output::Output(std::string path, NewFile newFile) : path_(std::move(path)) {
  // Standard output under another name, such as /dev/stdout, must be continued and not replaced.
  if (os::isSameFile(os::File::open("-", os::Access::kUpdate), path_)) path_ = "-";
  std::error_code ignored;
  const fs::path name = fs::u8path(path_);
  const fs::file_status old = fs::status(name, ignored);
  const bool holdsData = os::holdsData(path_);
  const bool mayWrite = !fs::exists(old) || (fs::is_regular_file(old) && os::File::tryOpen(path_, os::Access::kUpdate));
  if (path_ != "-" && mayWrite && (holdsData || newFile == NewFile::kAppearsWhole)) target_ = followLinks(name);
  if (target_ && openDraftIn(target_->parent_path())) {
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), ignored);
    if (fs::exists(old) && !os::renameLosesNothing(draft(), path_)) target_.reset();
  } else if (std::exchange(target_, std::nullopt) && holdsData) {
    if (!openDraftIn(fs::temp_directory_path(ignored))) throw os::fileError(path_, "write");
    fs::permissions(draft_, fs::perms::owner_read | fs::perms::owner_write, ignored);
  } else {
    file_.emplace(os::File::open(path_, os::Access::kOverwrite));
  }
}

// False if the folder does not allow it.
bool Output::openDraftIn(const fs::path& folder) {
  const fs::path draft = folder / concat(".unfinished-", uniqueName());
  std::optional<os::File> file = os::File::tryOpen(draft.u8string(), os::Access::kCreateNew);
  if (!file && (errno == EACCES || errno == EPERM || errno == EROFS)) return false;
  if (!file) throw os::fileError(path_, "write");
  file_.emplace(std::move(*file)).setName(path_);
  draft_ = draft;
  return true;
}

void Output::finish() {
  file_->close();
  if (draft_.empty()) return;
  std::error_code failure;
  if (target_) fs::rename(draft_, *target_, failure);
  if (!target_ || failure) copyDraft();
  abandon();
}

void Output::copyDraft() try {
  os::File from = os::File::open(draft(), os::Access::kRead);
  os::File to = os::File::open(path_, os::Access::kOverwrite);
  std::string buffer(1 << 16, '\0');
  while (const std::size_t size = from.read(buffer.data(), buffer.size())) to.write({buffer.data(), size});
  to.close();
} catch (const Error& error) {
  throw Error(concat(error.what(), "; the whole result is in ", std::exchange(draft_, {}).u8string()));
}

void Output::abandon() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(std::exchange(draft_, {}), ignored);
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path == "-") return os::writeInPlace(path, bytes);
  Output output(path, Output::NewFile::kAppearsWhole);
  output.file().write(bytes);
  output.finish();
}

}  // namespace common
