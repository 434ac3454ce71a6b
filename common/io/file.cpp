#include "common/io/file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#ifdef _WIN32
#define NOMINMAX 1
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace common::os {
namespace {

#ifdef _WIN32
int openPath(const std::string& path, int flags) {
  const std::wstring wide = toWide(path);
  const int descriptor = _wopen(wide.c_str(), flags | O_BINARY | O_NOINHERIT, 0600);
  if (descriptor < 0 && errno == EACCES) {
    const DWORD attributes = GetFileAttributesW(wide.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) errno = EISDIR;
  }
  return descriptor;
}

std::ptrdiff_t readSome(int descriptor, char* buffer, std::size_t size) {
  return _read(descriptor, buffer, static_cast<unsigned>(size));
}

std::ptrdiff_t writeSome(int descriptor, std::string_view bytes) {
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  DWORD unused = 0;
  if (!GetConsoleMode(handle, &unused)) return _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
  const std::wstring wide = toWide(bytes);  // a console would show UTF-8 in its own code page
  errno = EIO;
  const bool written = WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &unused, nullptr);
  return written ? static_cast<std::ptrdiff_t>(bytes.size()) : -1;
}
#else
int openPath(const std::string& path, int flags) { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); }

// A parent process may hand over a non-blocking stream. Then we wait with poll.
bool shouldRetry(int descriptor, short event) {
  pollfd request{descriptor, event, 0};
  return errno == EINTR || (errno == EAGAIN && (poll(&request, 1, -1) >= 0 || errno == EINTR));
}

std::ptrdiff_t readSome(int descriptor, char* buffer, std::size_t size) {
  while (true) {
    const std::ptrdiff_t count = ::read(descriptor, buffer, size);
    if (count >= 0 || !shouldRetry(descriptor, POLLIN)) return count;
  }
}

std::ptrdiff_t writeSome(int descriptor, std::string_view bytes) {
  const std::ptrdiff_t count = ::write(descriptor, bytes.data(), bytes.size());
  return count < 0 && shouldRetry(descriptor, POLLOUT) ? 0 : count;
}
#endif

}  // namespace

File::File(int descriptor, std::string name, bool owned)
    : descriptor_(descriptor), name_(std::move(name)), owned_(owned) {
#ifdef _WIN32
  _setmode(descriptor, O_BINARY);
#endif
}

File::File(File&& other) noexcept
    : descriptor_(other.descriptor_), name_(std::move(other.name_)), owned_(std::exchange(other.owned_, false)) {}

File::~File() {
  if (owned_) ::close(descriptor_);
}

std::optional<File> File::tryOpen(const std::string& path, Access access) {
  if (path == "-") return access == Access::kRead ? File(0, "stdin", false) : File(1, "stdout", false);
  constexpr std::array<int, 5> kFlags{O_RDONLY, O_WRONLY | O_CREAT | O_TRUNC, O_WRONLY | O_CREAT | O_EXCL, O_WRONLY,
                                      O_WRONLY | O_APPEND};
  const int descriptor = openPath(path, kFlags[static_cast<std::size_t>(access)]);
  if (descriptor < 0) return std::nullopt;
  return File(descriptor, path, true);
}

File File::open(const std::string& path, Access access) {
  std::optional<File> file = tryOpen(path, access);
  if (!file) throw fileError(path, access == Access::kRead ? "read" : "write");
  return std::move(*file);
}

std::size_t File::read(char* buffer, std::size_t size) {
  const std::ptrdiff_t count = readSome(descriptor_, buffer, size);
  if (count < 0) throw fileError(name_, "read");
  return static_cast<std::size_t>(count);
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::ptrdiff_t count = writeSome(descriptor_, bytes);
    if (count < 0) throw fileError(name_, "write");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void File::close() {
  if (!owned_) return;
  owned_ = false;
  if (::close(descriptor_) != 0) throw fileError(name_, "write");
}

Error fileError(const std::string& name, const char* action) {
  std::string cause = errno == EISDIR ? "it is a folder, not a file" : std::strerror(errno);
  cause.front() = toLower(cause.front());
  return Error(concat(name.empty() ? "\"\"" : name, ": cannot ", action, ": ", cause));
}

bool isFileWithData(const std::string& path) {
#ifdef _WIN32
  struct _stat64 status {};
  if (_wstat64(toWide(path).c_str(), &status) != 0) return false;
#else
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return false;
#endif
  return (status.st_mode & S_IFMT) == S_IFREG && status.st_size > 0;
}

void writeInPlace(const std::string& path, std::string_view bytes) {
  File file = File::open(path, Access::kOverwrite);
  file.write(bytes);
  file.close();
}

void report(std::string_view message) {
  try {
    if (!message.empty()) File::standardError().write(printable(message) + '\n');
  } catch (const Error&) {
    // The exit status still reports the failure.
  }
}

#ifdef _WIN32
std::wstring toWide(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string fromWide(std::wstring_view text) {
  const int size = static_cast<int>(text.size());
  std::string utf8(3 * text.size(), '\0');
  const int used = WideCharToMultiByte(CP_UTF8, 0, text.data(), size, utf8.data(), 3 * size, nullptr, nullptr);
  utf8.resize(static_cast<std::size_t>(used));
  return utf8;
}

// Windows fills argv in the system's code page, which may have no Cyrillic letters.
CommandLine argumentsOf(int argc, char** /*argv*/) {
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  std::vector<std::string> words;
  for (int i = 1; i < argc; ++i) words.push_back(fromWide(wide[i]));
  LocalFree(wide);
  return words;
}
#else
CommandLine argumentsOf(int argc, char** argv) { return {argv + (argc > 0 ? 1 : 0), argv + argc}; }
#endif

}  // namespace common::os
