#define NOMINMAX 1
#include <windows.h>

#include <algorithm>
#include <thread>

#include "common/io/file.h"
#include "common/tools/os/machine.h"

namespace common::os {

std::optional<Terminal> outputTerminal() {
  const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleMode(console, &mode) || !GetConsoleScreenBufferInfo(console, &screen)) return std::nullopt;
  const bool hasColour = SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
  return Terminal{screen.srWindow.Right - screen.srWindow.Left, hasColour};
}

unsigned usableCores() { return std::max(std::thread::hardware_concurrency(), 1U); }

std::uint64_t usableMemory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  return GlobalMemoryStatusEx(&status) ? std::min(status.ullTotalPhys, status.ullTotalVirtual) : SIZE_MAX;
}

void releaseFreedMemory() {}

std::size_t threadsThatFitInMemory() { return SIZE_MAX; }

std::string pathOfThisProgram() {
  std::wstring path(1 << 15, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return fromWide(path);
}

std::string environment(const std::string& name) {
  const wchar_t* value = _wgetenv(toWide(name).c_str());
  return value == nullptr ? "" : fromWide(value);
}

}  // namespace common::os
