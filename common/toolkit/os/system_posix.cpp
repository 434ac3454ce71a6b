#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "common/toolkit/os/system.h"

namespace common::os {
namespace {

constexpr std::array<int, 2> kWriteSignals{SIGPIPE, SIGXFSZ};

volatile std::sig_atomic_t caughtSignal = 0;  // a signal handler can reach nothing but a global

// Runs in the new process, and returns only if the command cannot start.
void becomeCommand(const Launch& launch, char* const* words) {
  setpgid(0, 0);
  for (const int number : kWriteSignals) std::signal(number, SIG_DFL);
  const rlimit noCoreDumps{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreDumps);
  int standardStream = 0;
  for (const File* file : {&launch.input, &launch.output, &launch.errors}) {
    if (dup2(file->descriptor(), standardStream) < 0 || fcntl(standardStream++, F_SETFD, 0) < 0) return;
  }
  if (chdir(launch.folder.c_str()) != 0) return;
  // Unlike execvp, execv never hands a file that is not a program to a shell.
  (std::strchr(words[0], '/') != nullptr ? execv : execvp)(words[0], words);
}

}  // namespace

void turnWriteSignalsIntoErrors() {
  for (const int number : kWriteSignals) std::signal(number, SIG_IGN);
}

FileKind kindOf(const File& file) {
  struct stat status {};
  if (fstat(file.descriptor(), &status) != 0) return FileKind::kOther;
  if (S_ISREG(status.st_mode) && status.st_size > 0) return FileKind::kFileWithData;
  if (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)) return FileKind::kPipe;
  return isatty(file.descriptor()) != 0 ? FileKind::kTerminal : FileKind::kOther;
}

bool isSameFile(const File& file, const std::string& path) {
  struct stat first {};
  struct stat second {};
  if (fstat(file.descriptor(), &first) != 0 || !S_ISREG(first.st_mode)) return false;
  if ((path == "-" ? fstat(STDOUT_FILENO, &second) : stat(path.c_str(), &second)) != 0) return false;
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

Readiness waitForData(const File& file, std::chrono::milliseconds patience) {
  pollfd request{file.descriptor(), POLLIN, 0};
  if (poll(&request, 1, static_cast<int>(patience.count())) <= 0) return Readiness::kSilent;
  int bytes = 0;
  return ioctl(file.descriptor(), FIONREAD, &bytes) == 0 && bytes == 0 ? Readiness::kEnded : Readiness::kHasData;
}

std::optional<Terminal> outputTerminal() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  const char* type = std::getenv("TERM");
  return Terminal{size.ws_col, type == nullptr || std::strcmp(type, "dumb") != 0};
}

unsigned usableCores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

std::size_t threadsThatFitInMemory() {
  constexpr rlim_t kBytesPerThread = rlim_t{128} << 20;
  rlimit memory{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &memory);
  return static_cast<std::size_t>(std::clamp<rlim_t>(memory.rlim_cur / kBytesPerThread, 1, INT32_MAX));
}

std::string pathOfThisProgram() {
  std::array<char, 4096> path{};
#ifdef __APPLE__
  std::uint32_t size = path.size();
  const bool found = _NSGetExecutablePath(path.data(), &size) == 0;
#else
  const bool found = readlink("/proc/self/exe", path.data(), path.size() - 1) > 0;
#endif
  if (!found) throw Error("cannot find this program's own file: name it after --");
  return path.data();
}

void catchInterrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    const bool wasIgnored = std::signal(number, [](int caught) { caughtSignal = caught; }) == SIG_IGN;
    if (wasIgnored && number == SIGHUP) std::signal(number, SIG_IGN);  // as nohup asked
  }
}

bool wasInterrupted() { return caughtSignal != 0; }

// Dying by the signal, and not by an exit status, also stops the shell loop around us.
void exitAsInterrupted() {
  std::signal(caughtSignal, SIG_DFL);
  std::raise(caughtSignal);
  std::_Exit(128 + caughtSignal);
}

Child Child::start(const Launch& launch) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // the command's orphans become ours, so that we can wait for their end
#endif
  std::signal(SIGCHLD, SIG_DFL);  // if our parent left it ignored, no exit status would reach us
  std::vector<char*> words;
  for (const std::string& word : launch.command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  // A successful exec closes this pipe. A failed one sends errno through it.
  std::array<int, 2> failure{};
  if (pipe(failure.data()) != 0) throw fileError(launch.command.front(), "start");
  for (const int end : failure) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t process = fork();
  int cause = errno;
  if (process == 0) {
    becomeCommand(launch, words.data());
    cause = errno;
    _exit(write(failure[1], &cause, sizeof cause) > 0 ? 127 : 126);
  }
  close(failure[1]);
  const bool failed = process < 0 || read(failure[0], &cause, sizeof cause) > 0;
  close(failure[0]);
  if (!failed) return {process, process};
  if (process > 0) waitpid(process, nullptr, 0);
  errno = cause;
  throw fileError(launch.command.front(), "start");
}

Child::~Child() {
  kill(-static_cast<pid_t>(group_), SIGKILL);
  kill(static_cast<pid_t>(process_), SIGKILL);  // it may have left its group
  waitpid(static_cast<pid_t>(process_), nullptr, 0);
  while (waitpid(-static_cast<pid_t>(group_), nullptr, 0) > 0) {
  }
}

std::optional<std::string> Child::waitForEnd(std::chrono::microseconds patience) const {
  std::this_thread::sleep_for(patience);
  siginfo_t end{};
  // WNOWAIT keeps the process id taken, so the destructor cannot kill a stranger.
  waitid(P_PID, static_cast<id_t>(process_), &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return std::nullopt;
  if (end.si_code != CLD_EXITED) return concat("signal ", end.si_status, " (", strsignal(end.si_status), ')');
  return end.si_status == 0 ? "" : concat("exit status ", end.si_status);
}

}  // namespace common::os
