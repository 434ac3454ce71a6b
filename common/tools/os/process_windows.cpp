#define NOMINMAX 1
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

#include "common/tools/os/process.h"

namespace common::os {
namespace {

HANDLE streamOf(const File& file) {
  const auto stream = reinterpret_cast<HANDLE>(_get_osfhandle(file.descriptor()));
  SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return stream;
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
    if (!line.empty()) line += ' ';
    line += needsQuotes ? concat('"', escaped, std::string(backslashes, '\\'), '"') : word;
  }
  return toWide(line);
}

// Windows hands a batch file to its shell. Quotes make that take a word as text, unless it holds one of a few signs.
std::wstring batchCommandLine(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    if (word.find_first_of("\"%\r\n") != std::string::npos) {
      throw Error(concat(command.front(), ": cannot start: a batch file cannot take ", inQuotes(word),
                         " as text, since it holds a quote, a % or a line end"));
    }
    const bool isPlain = !word.empty() && word.find_first_of(" \t&|<>^()!,;=@") == std::string::npos;
    line += concat(line.empty() ? "" : " ", isPlain ? word : concat('"', word, '"'));
  }
  std::wstring folder(MAX_PATH, L'\0');
  folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
  return folder + toWide(concat("\\cmd.exe /d /v:off /s /c \"", line, '"'));
}

bool isBatchFile(std::string path) {
  path.erase(path.find_last_not_of(". ") + 1);  // Windows ignores those at the end
  const std::string ending = inLowerCase(path.substr(std::min(path.rfind('.'), path.size())));
  return ending == ".bat" || ending == ".cmd";
}

PROCESS_MEMORY_COUNTERS memoryOf(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(process, &memory, sizeof memory);
  return memory;
}

// The job's own count of memory includes what Java sets aside and never touches, so this adds up working sets.
Usage usageOfJob(HANDLE job, HANDLE command) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &times, sizeof times, nullptr);
  Usage usage{Seconds(1e-7) * (times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart), 0, std::nullopt};
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } members{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
  for (DWORD i = 0; i < members.listed; ++i) {
    const HANDLE member = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(members.ids[i]));
    usage.bytes += memoryOf(member).WorkingSetSize;
    CloseHandle(member);
  }
  usage.bytes = std::max<std::uint64_t>(usage.bytes, memoryOf(command).PeakWorkingSetSize);
  return usage;
}

}  // namespace

ChildProcess::ChildProcess(const ProcessSpec& spec) : meter_(spec.limits) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // inherited: a crash opens no dialog
  for (const auto& [name, value] : spec.variables) SetEnvironmentVariableW(toWide(name).c_str(), toWide(value).c_str());
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = streamOf(spec.input);
  startup.hStdOutput = streamOf(spec.output);
  startup.hStdError = streamOf(spec.errors);
  PROCESS_INFORMATION child{};
  std::wstring line = isBatchFile(spec.command.front()) ? batchCommandLine(spec.command) : commandLine(spec.command);
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                      toWide(spec.folder).c_str(), &startup, &child)) {
    const bool missing = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    errno = missing ? ENOENT : ENOEXEC;
    throw fileError(spec.command.front(), "start");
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
  process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
  handle_ = reinterpret_cast<std::intptr_t>(job);
  meter_ = UsageMeter(spec.limits);  // the clock starts now
}

ChildProcess::~ChildProcess() {
  const auto process = reinterpret_cast<HANDLE>(process_);
  CloseHandle(reinterpret_cast<HANDLE>(handle_));
  TerminateProcess(process, 1);
  WaitForSingleObject(process, INFINITE);
  CloseHandle(process);
}

std::optional<ProcessResult> ChildProcess::waitForEnd(std::chrono::milliseconds timeout) {
  const auto process = reinterpret_cast<HANDLE>(process_);
  const bool ended = WaitForSingleObject(process, static_cast<DWORD>(timeout.count())) == WAIT_OBJECT_0;
  meter_.add(usageOfJob(reinterpret_cast<HANDLE>(handle_), process));
  if (!ended && meter_.exceededLimit() == ExceededLimit::kNone) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  if (status < 0xC0000000) return ProcessResult{meter_, status == 0 ? "" : concat("exit status ", status)};
  char code[16];
  std::snprintf(code, sizeof code, "0x%08lX", status);
  return ProcessResult{meter_, concat("crash with code ", code)};
}

}  // namespace common::os
