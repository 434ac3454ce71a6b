#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <set>

#include "common/io/proc.h"
#include "common/io/streams.h"

namespace common::os {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> caughtSignal{0};
std::atomic<int> interruptDelays{0};
std::string fileToDelete;

// A signal that our parent has left ignored stays so.
void handleInterrupts() {
  const auto exitUnlessDelayed = [](int caught) {
    caughtSignal = caught;
    if (interruptDelays == 0) exitAsInterrupted();
  };
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old {};
    if (sigaction(number, nullptr, &old) == 0 && old.sa_handler == SIG_DFL) std::signal(number, exitUnlessDelayed);
  }
}

bool isOneFile(const struct stat& first, const struct stat& second) {
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

// Their ids, and our own.
std::set<std::string> ourAncestors() {
  std::set<std::string> ids;
  for (pid_t id = getpid(); ids.count(concat(id)) == 0; id = parentOf(id)) ids.insert(concat(id));
  return ids;
}

std::set<std::string> descriptorsWritingTo(const struct stat& pipe, const std::filesystem::path& process) {
  std::set<std::string> descriptors;
  for (const std::filesystem::path& link : entriesOf(process / "fd")) {
    struct stat file {};
    // The link's own permissions say how the file was opened.
    const bool isForWriting = lstat(link.c_str(), &file) == 0 && (file.st_mode & S_IWUSR) != 0;
    if (isForWriting && stat(link.c_str(), &file) == 0 && isOneFile(file, pipe))
      descriptors.insert(link.filename().string());
  }
  return descriptors;
}

}  // namespace

void makeWritesSafe() {
  if (fcntl(STDERR_FILENO, F_GETFD) < 0) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

FileKind kindOf(const File& file) {
  struct stat status {};
  if (fstat(file.descriptor(), &status) != 0) return FileKind::kOther;
  if (S_ISREG(status.st_mode) && status.st_size > 0) return FileKind::kFileWithData;
  if (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)) return FileKind::kPipe;
  return isatty(file.descriptor()) != 0 ? FileKind::kTerminal : FileKind::kOther;
}

std::int64_t positionIn(const File& file) { return std::max<std::int64_t>(lseek(file.descriptor(), 0, SEEK_CUR), 0); }

std::optional<std::string> peek(const File& file) {
  std::string bytes(kPeekBytes, '\0');
  ssize_t size = pread(file.descriptor(), bytes.data(), bytes.size(), positionIn(file));
  if (size < 0) size = recv(file.descriptor(), bytes.data(), bytes.size(), MSG_PEEK);
#ifdef __linux__
  std::array<int, 2> copy{};
  if (size < 0 && pipe(copy.data()) == 0) {
    size = tee(file.descriptor(), copy[1], bytes.size(), SPLICE_F_NONBLOCK);
    if (size > 0) size = read(copy[0], bytes.data(), bytes.size());
    for (const int end : copy) close(end);
  }
#endif
  if (size < 0) return std::nullopt;
  return bytes.substr(0, static_cast<std::size_t>(size));
}

bool isOursAlone(const File& pipe) {
  struct stat ours {};
  struct stat parents {};
  if (fstat(pipe.descriptor(), &ours) != 0) return false;
  return stat(concat("/proc/", getppid(), "/fd/0").c_str(), &parents) == 0 && !isOneFile(ours, parents);
}

bool isSameFile(const File& file, const std::string& path) {
  struct stat first {};
  struct stat second {};
  if (fstat(file.descriptor(), &first) != 0 || !S_ISREG(first.st_mode)) return false;
  const int failure = path == "-" ? fstat(STDOUT_FILENO, &second) : stat(path.c_str(), &second);
  return failure == 0 && isOneFile(first, second);
}

bool renameLosesNothing(const std::string& draft, const std::string& old) {
  struct stat first {};
  struct stat second {};
  if (stat(draft.c_str(), &first) != 0 || stat(old.c_str(), &second) != 0) return false;
  return second.st_nlink == 1 && first.st_uid == second.st_uid && first.st_gid == second.st_gid;
}

Readiness waitForData(const File& file, std::chrono::milliseconds timeout) {
  pollfd request{file.descriptor(), POLLIN, 0};
  if (poll(&request, 1, static_cast<int>(timeout.count())) <= 0) return Readiness::kSilent;
  int bytes = 0;
  return ioctl(file.descriptor(), FIONREAD, &bytes) == 0 && bytes == 0 ? Readiness::kEnded : Readiness::kHasData;
}

// In "cat test | PROGRAM", cat has the pipe as its standard output, and is not our ancestor. A writer that has it under
// another descriptor counts only if no ancestor has it too, since it may just have inherited it.
bool isFedByAnotherProgram(const File& pipe) {
  struct stat ours {};
  if (fstat(pipe.descriptor(), &ours) != 0 || !S_ISFIFO(ours.st_mode)) return false;
  const std::set<std::string> ancestors = ourAncestors();
  bool ancestorWrites = false;
  bool otherWrites = false;
  for (const std::filesystem::path& process : entriesOf("/proc")) {
    const std::string id = process.filename().string();
    if (!isDigit(id[0])) continue;
    const std::set<std::string> descriptors = descriptorsWritingTo(ours, process);
    if (descriptors.empty()) continue;
    if (ancestors.count(id) > 0) {
      ancestorWrites = true;
    } else if (descriptors.count("1") > 0) {
      return true;
    } else {
      otherWrites = true;
    }
  }
  return otherWrites && !ancestorWrites;
}

void removeIfInterrupted(const std::string& path) {
  fileToDelete = path;
  handleInterrupts();
}

InterruptDelay::InterruptDelay() {
  ++interruptDelays;
  handleInterrupts();
}

InterruptDelay::~InterruptDelay() {
  const bool isLast = interruptDelays.fetch_sub(1) == 1;
  if (isLast && wasInterrupted()) exitAsInterrupted();
  while (wasInterrupted()) pause();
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
  unlink(fileToDelete.c_str());
  std::signal(caughtSignal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);  // a handler runs with its signal blocked
  std::raise(caughtSignal);
  std::_Exit(128 + caughtSignal);
}

}  // namespace common::os
