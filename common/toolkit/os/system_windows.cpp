#include <io.h>
#include <windows.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <thread>

#include "common/toolkit/os/system.h"

namespace common::os {
namespace {

std::atomic<bool> interrupted{false};  // a console handler can reach nothing but a global

HANDLE handleOf(const File& file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file.descriptor())); }

BOOL WINAPI noteInterrupt(DWORD /*event*/) {
  interrupted = true;
  return TRUE;
}

// Windows passes a command as one string, which the child splits again. Backslashes are special only before a quote.
std::wstring commandLine(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    const bool needsQuotes = word.empty() || word.find_first_of(" \t\"") != std::string::npos;
    std::string escaped;
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') escaped.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      escaped += c;
    }
    line +=
        concat(line.empty() ? "" : " ", needsQuotes ? concat('"', escaped, std::string(backslashes, '\\'), '"') : word);
  }
  return toWide(line);
}

}  // namespace

void turnWriteSignalsIntoErrors() {}  // on Windows they are errors already

FileKind kindOf(const File& file) {
  DWORD mode = 0;
  LARGE_INTEGER size{};
  if (GetConsoleMode(handleOf(file), &mode)) return FileKind::kTerminal;
  if (GetFileType(handleOf(file)) == FILE_TYPE_PIPE) return FileKind::kPipe;
  return GetFileSizeEx(handleOf(file), &size) && size.QuadPart > 0 ? FileKind::kFileWithData : FileKind::kOther;
}

bool isSameFile(const File& file, const std::string& path) {
  if (GetFileType(handleOf(file)) != FILE_TYPE_DISK) return false;
  const std::optional<File> other = File::tryOpen(path, Access::kUpdate);
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  return other && GetFileInformationByHandle(handleOf(file), &first) &&
         GetFileInformationByHandle(handleOf(*other), &second) &&
         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber && first.nFileIndexHigh == second.nFileIndexHigh &&
         first.nFileIndexLow == second.nFileIndexLow;
}

Readiness waitForData(const File& file, std::chrono::milliseconds patience) {
  const FileKind kind = kindOf(file);
  if (kind != FileKind::kPipe) return kind == FileKind::kTerminal ? Readiness::kSilent : Readiness::kHasData;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (DWORD bytes = 0; PeekNamedPipe(handleOf(file), nullptr, 0, nullptr, &bytes, nullptr); Sleep(1)) {
    if (bytes > 0) return Readiness::kHasData;
    if (std::chrono::steady_clock::now() >= deadline) return Readiness::kSilent;
  }
  return GetLastError() == ERROR_BROKEN_PIPE ? Readiness::kEnded : Readiness::kSilent;
}

std::optional<Terminal> outputTerminal() {
  const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleMode(console, &mode) || !GetConsoleScreenBufferInfo(console, &screen)) return std::nullopt;
  return Terminal{screen.srWindow.Right - screen.srWindow.Left,
                  SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0};
}

unsigned usableCores() { return std::max(std::thread::hardware_concurrency(), 1U); }

std::size_t threadsThatFitInMemory() { return SIZE_MAX; }

std::string pathOfThisProgram() {
  std::wstring path(1 << 15, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return fromWide(path);
}

void catchInterrupts() { SetConsoleCtrlHandler(noteInterrupt, TRUE); }

bool wasInterrupted() { return interrupted; }

void exitAsInterrupted() { ExitProcess(CONTROL_C_EXIT); }

Child Child::start(const Launch& launch) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // inherited: a crash opens no dialog
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = handleOf(launch.input);
  startup.hStdOutput = handleOf(launch.output);
  startup.hStdError = handleOf(launch.errors);
  for (const HANDLE stream : {startup.hStdInput, startup.hStdOutput, startup.hStdError}) {
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(nullptr, commandLine(launch.command).data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                      toWide(launch.folder).c_str(), &startup, &child)) {
    const bool missing = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    errno = missing ? ENOENT : ENOEXEC;
    throw fileError(launch.command.front(), "start");
  }
  // A job is Windows' process group. The child joins it before it can start anything.
  const HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, child.hProcess);
  ResumeThread(child.hThread);
  CloseHandle(child.hThread);
  return {reinterpret_cast<std::intptr_t>(child.hProcess), reinterpret_cast<std::intptr_t>(job)};
}

Child::~Child() {
  const auto process = reinterpret_cast<HANDLE>(process_);
  CloseHandle(reinterpret_cast<HANDLE>(group_));
  TerminateProcess(process, 1);
  WaitForSingleObject(process, INFINITE);
  CloseHandle(process);
}

std::optional<std::string> Child::waitForEnd(std::chrono::microseconds patience) const {
  const auto process = reinterpret_cast<HANDLE>(process_);
  if (WaitForSingleObject(process, static_cast<DWORD>(patience.count() / 1000 + 1)) != WAIT_OBJECT_0)
    return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  if (status < 0xC0000000) return status == 0 ? "" : concat("exit status ", status);
  char code[16];
  std::snprintf(code, sizeof code, "0x%08lX", status);
  return concat("crash with code ", code);
}

}  // namespace common::os
