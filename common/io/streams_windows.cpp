#define NOMINMAX 1
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <atomic>

#include "common/io/streams.h"

namespace common::os {
namespace {

// A console handler can reach nothing but globals.
std::atomic<bool> interrupted{false};
std::atomic<int> interruptDelays{0};

HANDLE handleOf(const File& file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file.descriptor())); }

BOOL WINAPI noteInterrupt(DWORD /*event*/) {
  interrupted = true;
  return interruptDelays > 0;  // or else the system ends the program
}

}  // namespace

void makeWritesSafe() {}  // Windows has no such signals

FileKind kindOf(const File& file) {
  DWORD mode = 0;
  LARGE_INTEGER size{};
  if (GetConsoleMode(handleOf(file), &mode)) return FileKind::kTerminal;
  if (GetFileType(handleOf(file)) == FILE_TYPE_PIPE) return FileKind::kPipe;
  return GetFileSizeEx(handleOf(file), &size) && size.QuadPart > 0 ? FileKind::kFileWithData : FileKind::kOther;
}

std::int64_t positionIn(const File& file) { return std::max<std::int64_t>(_telli64(file.descriptor()), 0); }

std::optional<std::string> peek(const File& file) {
  std::string bytes(kPeekBytes, '\0');
  DWORD size = 0;
  if (kindOf(file) == FileKind::kPipe) {
    if (!PeekNamedPipe(handleOf(file), bytes.data(), kPeekBytes, &size, nullptr, nullptr)) return std::nullopt;
  } else {
    const std::int64_t position = positionIn(file);
    if (!ReadFile(handleOf(file), bytes.data(), kPeekBytes, &size, nullptr)) return std::nullopt;
    _lseeki64(file.descriptor(), position, SEEK_SET);
  }
  return bytes.substr(0, size);
}

bool isOursAlone(const File& /*pipe*/) { return false; }

bool isSameFile(const File& file, const std::string& path) {
  if (GetFileType(handleOf(file)) != FILE_TYPE_DISK) return false;
  const std::optional<File> other = File::tryOpen(path, Access::kUpdate);
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  if (!other || !GetFileInformationByHandle(handleOf(file), &first)) return false;
  if (!GetFileInformationByHandle(handleOf(*other), &second)) return false;
  return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber && first.nFileIndexHigh == second.nFileIndexHigh &&
         first.nFileIndexLow == second.nFileIndexLow;
}

bool renameLosesNothing(const std::string& draft, const std::string& old) {
  const auto ownerOf = [](const std::string& path) {
    std::string owner(256, '\0');
    DWORD size = 0;
    GetFileSecurityW(toWide(path).c_str(), OWNER_SECURITY_INFORMATION, owner.data(), 256, &size);
    return owner;
  };
  const std::optional<File> file = File::tryOpen(old, Access::kUpdate);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!file || !GetFileInformationByHandle(handleOf(*file), &facts)) return false;
  return facts.nNumberOfLinks == 1 && ownerOf(draft) == ownerOf(old);
}

Readiness waitForData(const File& file, std::chrono::milliseconds timeout) {
  const FileKind kind = kindOf(file);
  if (kind != FileKind::kPipe) return kind == FileKind::kTerminal ? Readiness::kSilent : Readiness::kHasData;
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  DWORD bytes = 0;
  while (PeekNamedPipe(handleOf(file), nullptr, 0, nullptr, &bytes, nullptr)) {
    if (bytes > 0) return Readiness::kHasData;
    if (std::chrono::steady_clock::now() >= deadline) return Readiness::kSilent;
    Sleep(1);
  }
  return GetLastError() == ERROR_BROKEN_PIPE ? Readiness::kEnded : Readiness::kSilent;
}

bool isFedByAnotherProgram(const File& /*pipe*/) { return false; }

void removeIfInterrupted(const std::string& /*path*/) {}  // Windows cannot remove a file that is open

InterruptDelay::InterruptDelay() { catchInterrupts(); }

InterruptDelay::~InterruptDelay() {
  const bool isLast = interruptDelays.fetch_sub(1) == 1;
  if (isLast && wasInterrupted()) exitAsInterrupted();
  if (wasInterrupted()) Sleep(INFINITE);
}

void catchInterrupts() {
  ++interruptDelays;
  [[maybe_unused]] static const BOOL kIsSet = SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool wasInterrupted() { return interrupted; }

void exitAsInterrupted() { ExitProcess(CONTROL_C_EXIT); }

}  // namespace common::os
