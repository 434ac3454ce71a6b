#include "common/io/output.h"

#include <cerrno>
#include <utility>

#include "common/io/streams.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// The name that a rename must replace. Nothing where the links lead to an open stream, as /dev/fd/3 does.
std::optional<fs::path> followLinks(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMaxLinks; ++links) {
    if (path.parent_path() == "/dev/fd" || path.u8string().rfind("/proc/", 0) == 0) break;
    if (!fs::is_symlink(path, ignored)) return path;
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return std::nullopt;
}

}  // namespace

os::File openInput(const std::string& path, const std::string& outputPath) {
  os::File input = os::File::open(path, os::Access::kRead);
  if (os::isSameFile(input, outputPath))
    throw Error(concat(outputPath == "-" ? input.name() : outputPath,
                       ": this is the input; choose another file for the output"));
  if (os::kindOf(input) == os::FileKind::kTerminal) {
    const bool isWindows = fs::path::preferred_separator != '/';
    os::report(concat("Waiting for the input. Type or paste it, then press ", isWindows ? "Ctrl-Z and Enter" : "Ctrl-D",
                      " on a new line."));
  }
  return input;
}

Output::Output(std::string path, NewFile newFile) : path_(std::move(path)) {
  // A stream under another name, such as /dev/stdout, must be continued and not replaced.
  if (os::isSameFile(os::File::open("-", os::Access::kUpdate), path_)) path_ = "-";
  const std::optional<fs::path> target = path_ == "-" ? std::nullopt : followLinks(fs::u8path(path_));
  const bool wantsDraft = target && (os::isFileWithData(path_) || newFile == NewFile::kAppearsWhole);
  if (wantsDraft && openDraftFor(*target)) return;
  file_.emplace(os::File::open(path_, target ? os::Access::kOverwrite : os::Access::kAppend));
}

// False if the file is to be written in place after all.
bool Output::openDraftFor(const fs::path& target) {
  std::error_code ignored;
  const fs::file_status old = fs::status(fs::u8path(path_), ignored);
  const bool isNew = !fs::exists(old);
  const bool mayWrite = isNew || (fs::is_regular_file(old) && os::File::tryOpen(path_, os::Access::kUpdate));
  if (!mayWrite) return false;
  if (openDraftIn(target.parent_path())) {
    if (!isNew) fs::permissions(draft_, old.permissions(), ignored);
    if (isNew || os::renameLosesNothing(draft(), path_)) renamedTo_ = target;
    return true;
  }
  if (!os::isFileWithData(path_)) return false;
  if (!openDraftIn(fs::temp_directory_path(ignored))) throw os::fileError(path_, "write");
  fs::permissions(draft_, fs::perms::owner_read | fs::perms::owner_write, ignored);
  return true;
}

// False if the folder does not allow it.
bool Output::openDraftIn(const fs::path& folder) {
  const fs::path draft = folder / concat(".unfinished-", uniqueName());
  std::optional<os::File> file = os::File::tryOpen(draft.u8string(), os::Access::kCreateNew);
  if (!file && (errno == EACCES || errno == EPERM || errno == EROFS)) return false;
  if (!file) throw os::fileError(path_, "write");
  file->setName(path_);
  file_.emplace(std::move(*file));
  draft_ = draft;
  return true;
}

void Output::finish() {
  file_->close();
  if (draft_.empty()) return;
  std::error_code failure;
  if (renamedTo_) fs::rename(draft_, *renamedTo_, failure);
  if (!renamedTo_ || failure) copyDraft();
  abandon();
}

void Output::copyDraft() try {
  os::catchInterrupts();  // half a copy would be neither the old file nor the new
  os::File from = os::File::open(draft(), os::Access::kRead);
  os::File to = os::File::open(path_, os::Access::kOverwrite);
  std::string buffer(1 << 16, '\0');
  while (const std::size_t size = from.read(buffer.data(), buffer.size())) to.write({buffer.data(), size});
  to.close();
} catch (const Error& error) {
  const std::string kept = draft();
  draft_.clear();
  throw Error(concat(error.what(), "; the whole result is in ", kept));
}

void Output::abandon() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
  draft_.clear();
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path == "-") return os::writeInPlace(path, bytes);
  Output output(path, Output::NewFile::kAppearsWhole);
  output.file().write(bytes);
  output.finish();
}

}  // namespace common
