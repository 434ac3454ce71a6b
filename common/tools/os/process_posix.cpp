// Each command has a supervisor: a copy of this program that adopts the command's orphans, measures and ends them all,
// and reports through a pipe. It has a process group of its own, so it goes on when Ctrl-Z stops us.
// Where there is no /proc, a command is measured when it ends, and only its process group is ended.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <set>
#include <thread>

#include "common/io/proc.h"
#include "common/io/streams.h"
#include "common/tools/os/process.h"
#include "common/tools/os/scratch.h"

extern char** environ;  // macOS declares it in no header

namespace common::os {
namespace {

using namespace std::chrono_literals;

struct Report {
  UsageMeter meter;
  int waitStatus;
};

bool hasRunnableThread(pid_t process) {
  for (const std::filesystem::path& thread : entriesOf(concat("/proc/", process, "/task"))) {
    char state = 0;
    statOf(thread) >> state;
    if (state == 'R') return true;
  }
  return false;
}

Usage usageOf(int who) {
  rusage used{};
  getrusage(who, &used);
  const auto seconds = [](timeval time) { return std::chrono::seconds(time.tv_sec) + time.tv_usec * 1us; };
#ifndef __APPLE__
  used.ru_maxrss *= 1024;
#endif
  return {seconds(used.ru_utime) + seconds(used.ru_stime), static_cast<std::uint64_t>(used.ru_maxrss)};
}

// A page that two processes share counts half for each. That is slow to measure.
std::uint64_t sharesOfMemory(const std::vector<pid_t>& processes) {
  std::uint64_t bytes = 0;
  for (const pid_t process : processes) {
    const std::string shares = procFile(concat("/proc/", process, "/smaps_rollup")).str();
    const std::size_t at = shares.find("\nPss:");
    if (at != std::string::npos) bytes += std::stoull(shares.substr(at + 5)) * 1024;  // with none, it has just ended
  }
  return bytes;
}

// The blocks that they really take. `seen` keeps a file that several processes share from counting twice.
std::uint64_t namelessBytesOf(pid_t process, std::set<std::pair<dev_t, ino_t>>& seen) {
  std::uint64_t bytes = 0;
  for (const std::filesystem::path& link : entriesOf(concat("/proc/", process, "/fd"))) {
    struct stat file {};
    const bool isNameless = stat(link.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0;
    if (isNameless && seen.emplace(file.st_dev, file.st_ino).second)
      bytes += static_cast<std::uint64_t>(file.st_blocks) * 512;
  }
  return bytes;
}

// The time of each process as it was last seen. A parent that ignores SIGCHLD never gets that of its children.
struct OwnTimes {
  std::map<pid_t, double> ticks;
  double sum = 0;
};

Usage usageOfDescendants(OwnTimes& own, std::uint64_t maxBytes) {
  static const bool kHasProc = std::filesystem::exists("/proc/self/stat");
  Usage usage{usageOf(RUSAGE_CHILDREN).cpu};
  usage.seesCommand = kHasProc;
  std::vector<pid_t> processes = childrenOf(getpid());
  std::set<std::pair<dev_t, ino_t>> namelessFiles;
  for (std::size_t i = 0; i < processes.size(); ++i) {
    std::istringstream stat = statOf(concat("/proc/", processes[i]));
    std::array<double, 25> field{};  // numbered as in proc(5)
    stat.ignore(2);
    for (std::size_t number = 4; number < field.size(); ++number) stat >> field[number];
    usage.cpu += Seconds(field[14] + field[15] + field[16] + field[17]) / sysconf(_SC_CLK_TCK);
    double& ticks = own.ticks[processes[i]];
    own.sum += std::max(field[14] + field[15] - ticks, 0.0);
    ticks = std::max(ticks, field[14] + field[15]);
    usage.namelessBytes += namelessBytesOf(processes[i], namelessFiles);
    if (hasRunnableThread(processes[i])) usage.isRunnable = true;
    for (const pid_t child : childrenOf(processes[i])) processes.push_back(child);
    usage.bytes += static_cast<std::uint64_t>(field[24]) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  }
  const bool mayCountTwice = usage.bytes > maxBytes && processes.size() > 1;
  if (mayCountTwice && exists("/proc/self/smaps_rollup")) usage.bytes = sharesOfMemory(processes);
  usage.cpu = std::max(usage.cpu, Seconds(own.sum) / sysconf(_SC_CLK_TCK));
  return usage;
}

// Returns the command's wait status. A child keeps its id until we wait for it, so this cannot kill a stranger.
int endDescendants(pid_t command) {
  int status = 0;
  kill(-command, SIGKILL);
  kill(command, SIGKILL);
  waitpid(command, &status, 0);
  for (bool found = true; found;) {  // the children of each that dies become ours
    found = false;
    for (const pid_t orphan : childrenOf(getpid())) {
      if (kill(orphan, SIGKILL) == 0 && waitpid(orphan, nullptr, 0) == orphan) found = true;
    }
  }
  return status;
}

// Waits for the orphans that have ended, so that their time counts to the microsecond.
bool hasEnded(pid_t command) {
  while (true) {
    siginfo_t end{};
    waitid(P_ALL, 0, &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0 || end.si_pid == command) return end.si_pid == command;
    waitpid(end.si_pid, nullptr, 0);
  }
}

Report supervise(pid_t command, pid_t parent, const Limits& limits) {
  UsageMeter meter(limits);
  std::chrono::microseconds pause = 100us;
  OwnTimes ownTimes;
  while (true) {
    std::this_thread::sleep_for(pause);
    pause = std::min<std::chrono::microseconds>(pause * 3 / 2, 10ms);
    if (hasEnded(command) || wasInterrupted() || getppid() != parent) break;
    meter.add(usageOfDescendants(ownTimes, limits.bytes));
    if (meter.exceededLimit() != ExceededLimit::kNone) break;
  }
  const int status = endDescendants(command);
  Usage total = usageOf(RUSAGE_CHILDREN);
  if (total.bytes <= usageOf(RUSAGE_SELF).bytes) total.bytes = 0;  // a child's peak starts from its parent's
  meter.add(total);
  return {meter, status};
}

// Returns only if the command cannot start.
void becomeCommand(const ProcessSpec& spec) {
  setpgid(0, 0);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
  const rlimit noCoreDumps{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreDumps);
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = static_cast<rlim_t>(std::min<std::uint64_t>(spec.limits.bytes, stack.rlim_max));
  setrlimit(RLIMIT_STACK, &stack);
  int standardStream = 0;
  for (const File* file : {&spec.input, &spec.output, &spec.errors}) {
    if (dup2(file->descriptor(), standardStream) < 0 || fcntl(standardStream, F_SETFD, 0) < 0) return;
    ++standardStream;
  }
  if (chdir(spec.folder.c_str()) != 0) return;
  std::array<char*, 1> noVariables{};
  if (spec.confinement) environ = noVariables.data();
  for (const auto& [name, value] : spec.variables) setenv(name.c_str(), value.c_str(), 1);
  if (spec.confinement && !confineThisProcess(*spec.confinement)) return;
  std::vector<char*> words;
  for (const std::string& word : spec.command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  // Unlike execvp, execv never hands a file that is not a program to a shell.
  if (std::strchr(words[0], '/') != nullptr) {
    execv(words[0], words.data());
  } else {
    execvp(words[0], words.data());
  }
}

// An exec closes both ends.
bool makePipe(std::array<int, 2>& ends) {
  return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

// A successful exec closes the pipe `failure`. A failed one sends errno through it.
[[noreturn]] void becomeSupervisor(const ProcessSpec& spec, pid_t parent, int failure, int reports) noexcept {
  setpgid(0, 0);
  catchInterrupts();
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  std::array<int, 2> untilExec{};
  const pid_t command = makePipe(untilExec) ? fork() : -1;
  if (command == 0) becomeCommand(spec);
  const int cause = errno;
  if (command <= 0) _exit(write(failure, &cause, sizeof cause) > 0 ? 127 : 126);
  close(failure);
  close(untilExec[1]);
  char nothing = 0;
  while (read(untilExec[0], &nothing, 1) > 0) continue;  // until then, the command has our own memory
  const Report report = supervise(command, parent, spec.limits);
  if (getppid() != parent) removeFolder(spec.scratch);
  _exit(write(reports, &report, sizeof report) > 0 ? 0 : 1);
}

}  // namespace

ChildProcess::ChildProcess(const ProcessSpec& spec) : meter_(spec.limits) {
  std::signal(SIGCHLD, SIG_DFL);  // if our parent left it ignored, no exit status would reach us
  std::array<int, 2> failure{};
  std::array<int, 2> reports{};
  if (!makePipe(failure) || !makePipe(reports)) throw fileError(spec.command.front(), "start");
  const pid_t parent = getpid();
  const pid_t supervisor = fork();
  int cause = errno;
  if (supervisor == 0) becomeSupervisor(spec, parent, failure[1], reports[1]);
  close(failure[1]);
  close(reports[1]);
  const bool failed = supervisor < 0 || read(failure[0], &cause, sizeof cause) > 0;
  close(failure[0]);
  process_ = supervisor;
  handle_ = reports[0];
  if (!failed) return;
  close(reports[0]);
  if (supervisor > 0) waitpid(supervisor, nullptr, 0);
  errno = cause;
  throw fileError(spec.command.front(), "start");
}

ChildProcess::~ChildProcess() {
  for (const int number : {SIGTERM, SIGCONT}) kill(static_cast<pid_t>(process_), number);
  waitpid(static_cast<pid_t>(process_), nullptr, 0);
  close(static_cast<int>(handle_));
}

std::optional<ProcessResult> ChildProcess::waitForEnd(std::chrono::milliseconds timeout) {
  pollfd request{static_cast<int>(handle_), POLLIN, 0};
  if (poll(&request, 1, static_cast<int>(timeout.count())) <= 0) return std::nullopt;
  Report report{meter_, 0};
  if (read(request.fd, &report, sizeof report) <= 0)
    return ProcessResult{meter_, "the process that watched it was killed"};
  const int status = report.waitStatus;
  if (WIFSIGNALED(status)) {
    return ProcessResult{report.meter, concat("signal ", WTERMSIG(status), " (", strsignal(WTERMSIG(status)), ')')};
  }
  return ProcessResult{report.meter, status == 0 ? "" : concat("exit status ", WEXITSTATUS(status))};
}

}  // namespace common::os
