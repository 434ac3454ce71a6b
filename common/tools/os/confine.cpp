#include "common/tools/os/confine.h"

#if defined(__linux__) && defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__))

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>

#include "common/bits.h"

namespace common::os {
namespace {

// From the kernel's documentation, since the headers of older systems lack them. The calls are alike on every
// processor.
constexpr long kPidfdSendSignal = 424;
constexpr long kIoUringSetup = 425;
constexpr long kCloseRange = 436;
constexpr long kOpenat2 = 437;
constexpr long kCreateRuleset = 444;
constexpr long kAddRule = 445;
constexpr long kRestrictSelf = 446;
constexpr std::uint32_t kLastKnownCall = 450;

// Landlock's rights, and the versions that brought them.
constexpr std::uint64_t kExecute = bit(0);
constexpr std::uint64_t kWriteFile = bit(1);
constexpr std::uint64_t kReadFile = bit(2);
constexpr std::uint64_t kReadFolder = bit(3);
constexpr std::uint64_t kRemove = bit(4) | bit(5);
constexpr std::uint64_t kMakeFolderOrFile = bit(7) | bit(8);
constexpr std::uint64_t kMove = bit(13);
constexpr std::uint64_t kTruncate = bit(14);
constexpr int kVersionWithMove = 2;
constexpr int kVersionWithTruncate = 3;
constexpr int kVersionWithSignals = 6;

constexpr std::uint64_t kRightsToRead = kExecute | kReadFile | kReadFolder;
// No symbolic link may be made: we would follow it when we read the solution's answer.
constexpr std::uint64_t kRightsToWrite = kRightsToRead | kWriteFile | kRemove | kMakeFolderOrFile | kMove | kTruncate;
constexpr std::uint64_t kRightsOfFile = kExecute | kWriteFile | kReadFile | kTruncate;

struct RulesetAttributes {
  std::uint64_t fileRights;  // those that are refused unless a rule allows them
  std::uint64_t networkRights;
  std::uint64_t scopes;
};

struct [[gnu::packed]] PathRule {
  std::uint64_t rights;
  std::int32_t descriptor;
};

bool allowPath(long ruleset, const std::string& path, std::uint64_t rights) {
  constexpr int kPathBeneath = 1;
  const int descriptor = open(path.c_str(), O_PATH | O_CLOEXEC);
  if (descriptor < 0) return true;
  struct stat status {};
  fstat(descriptor, &status);
  const PathRule rule{S_ISDIR(status.st_mode) ? rights : rights & kRightsOfFile, descriptor};
  const bool isAdded = syscall(kAddRule, ruleset, kPathBeneath, &rule, 0) == 0;
  close(descriptor);
  return isAdded;
}

// Landlock also keeps the process from tracing others, and from their memory and their files under /proc.
bool restrictFiles(const Confinement& confinement) {
  constexpr std::uint64_t kScopeOfSignals = bit(1);
  RulesetAttributes attributes{kMove - 1, 0, 0};
  if (confinement.version >= kVersionWithMove) attributes.fileRights |= kMove;
  if (confinement.version >= kVersionWithTruncate) attributes.fileRights |= kTruncate;
  if (confinement.version >= kVersionWithSignals) attributes.scopes = kScopeOfSignals;
  const long ruleset = syscall(kCreateRuleset, &attributes, sizeof attributes, 0);
  if (ruleset < 0) return false;
  for (const std::string& path : confinement.readable) {
    if (!allowPath(ruleset, path, kRightsToRead)) return false;
  }
  for (const std::string& path : confinement.writable) {
    if (!allowPath(ruleset, path, kRightsToWrite & attributes.fileRights)) return false;
  }
  return syscall(kRestrictSelf, ruleset, 0) == 0;
}

// A program for seccomp, which says for each system call whether it may go on. Calls that no rule names may.
class CallFilter {
 public:
  CallFilter() {
#ifdef __x86_64__
    constexpr std::uint32_t kOurProcessor = AUDIT_ARCH_X86_64;
#else
    constexpr std::uint32_t kOurProcessor = AUDIT_ARCH_AARCH64;
#endif
    // Another kind of processor numbers its calls differently, and a newer call may do what an old one may not.
    load(offsetof(seccomp_data, arch));
    jump(BPF_JEQ, kOurProcessor, 1, 0);
    fail(ENOSYS);
    load(offsetof(seccomp_data, nr));
    jump(BPF_JGT, kLastKnownCall, 0, 1);
    fail(ENOSYS);
  }

  void refuse(std::initializer_list<long> calls, std::uint32_t error = EPERM) {
    for (const long call : calls) {
      skipUnless(call, 1);
      fail(error);
    }
  }

  // If the argument's bits under the mask are that value.
  void refuseIf(long call, std::size_t argument, std::uint32_t mask, std::uint32_t value) {
    skipUnless(call, 4);
    loadArgument(argument);
    code_.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
    jump(BPF_JEQ, value, 0, 1);
    fail(EPERM);
  }

  // For calls whose first argument is a process.
  void refuseUnlessAbout(std::initializer_list<long> calls, pid_t first, pid_t second) {
    for (const long call : calls) {
      skipUnless(call, 4);
      loadArgument(0);
      jump(BPF_JEQ, static_cast<std::uint32_t>(first), 2, 0);
      jump(BPF_JEQ, static_cast<std::uint32_t>(second), 1, 0);
      fail(EPERM);
    }
  }

  bool install() {
    code_.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW});
    const sock_fprog program{static_cast<unsigned short>(code_.size()), code_.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
  }

 private:
  void load(std::size_t offset) {
    code_.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)});
  }
  void loadArgument(std::size_t index) { load(offsetof(seccomp_data, args) + 8 * index); }  // its low half
  void fail(std::uint32_t error) { code_.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | error}); }

  void jump(std::uint16_t test, std::uint32_t value, std::uint8_t skippedIfTrue, std::uint8_t skippedIfFalse) {
    code_.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), skippedIfTrue, skippedIfFalse, value});
  }

  void skipUnless(long call, std::uint8_t instructions) {
    load(offsetof(seccomp_data, nr));
    jump(BPF_JEQ, static_cast<std::uint32_t>(call), 0, instructions);
  }

  std::vector<sock_filter> code_;
};

// No version of Landlock guards a file's mode, owner, times or attributes, and the first two let any file be emptied.
void refuseChangesToFiles(CallFilter& filter, const Confinement& confinement) {
  constexpr std::uint32_t kSetFlags = 0x6602;  // the low bits of the two requests by which chattr works
  constexpr std::uint32_t kSetAttributes = 0x5820;
  // A linker, and whatever copies a file, stops if these fail. So they do nothing, and say that they have worked.
  constexpr std::uint32_t kNoError = 0;
  filter.refuse({SYS_fchmod, SYS_fchmodat, SYS_utimensat}, kNoError);
  filter.refuse({SYS_fchown, SYS_fchownat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr,
                 SYS_lremovexattr, SYS_fremovexattr});
  for (const std::uint32_t request : {kSetFlags, kSetAttributes}) filter.refuseIf(SYS_ioctl, 1, 0xFFFF, request);
#ifdef __x86_64__
  filter.refuse({SYS_chmod, SYS_utime, SYS_utimes, SYS_futimesat}, kNoError);
  filter.refuse({SYS_chown, SYS_lchown});
#endif
  if (confinement.version >= kVersionWithTruncate) return;
  filter.refuse({SYS_truncate});
  filter.refuse({kOpenat2}, ENOSYS);
  for (const std::uint32_t modeThatCannotWrite : {0U, 3U}) {
    filter.refuseIf(SYS_openat, 2, O_ACCMODE | O_TRUNC, modeThatCannotWrite | O_TRUNC);
#ifdef __x86_64__
    filter.refuseIf(SYS_open, 1, O_ACCMODE | O_TRUNC, modeThatCannotWrite | O_TRUNC);
#endif
  }
}

void refuseContactWithOthers(CallFilter& filter, const Confinement& confinement) {
  constexpr std::uint32_t kTypeOfSocket = 0xF;
  const pid_t self = getpid();
  filter.refuse({SYS_socket, kIoUringSetup,       SYS_shmget,      SYS_shmat,     SYS_shmctl,      SYS_msgget,
                 SYS_msgsnd, SYS_msgrcv,          SYS_msgctl,      SYS_semget,    SYS_semop,       SYS_semtimedop,
                 SYS_semctl, SYS_mq_open,         SYS_mq_unlink,   SYS_add_key,   SYS_request_key, SYS_keyctl,
                 SYS_bpf,    SYS_perf_event_open, SYS_setpriority, SYS_ioprio_set});
  // A pair of sockets reaches no others, unless it sends datagrams.
  for (const std::uint32_t type : {SOCK_DGRAM, SOCK_RAW}) filter.refuseIf(SYS_socketpair, 1, kTypeOfSocket, type);
  filter.refuseUnlessAbout(
      {SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr}, 0, self);
  filter.refuseIf(SYS_prctl, 0, UINT32_MAX, PR_SET_DUMPABLE);  // it would hide its open files from the meter
  if (confinement.version >= kVersionWithSignals) return;
  // It may signal only itself and the process group that it leads.
  filter.refuseUnlessAbout({SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo}, self, -self);
  filter.refuse({kPidfdSendSignal});
  for (const int request : {F_SETOWN, F_SETOWN_EX})
    filter.refuseIf(SYS_fcntl, 1, UINT32_MAX, static_cast<std::uint32_t>(request));
  for (const std::uint32_t setOwnerOfSocket : {0x8901U, 0x8902U})
    filter.refuseIf(SYS_ioctl, 1, UINT32_MAX, setOwnerOfSocket);
}

// Root becomes no more than the owner of its files. No program that it runs gains a right again.
bool dropPrivileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none.data()) == 0;
}

}  // namespace

int landlockVersion() {
  constexpr unsigned kAskForVersion = 1;
  const long version = syscall(kCreateRuleset, nullptr, 0, kAskForVersion);
  return version < 0 ? 0 : static_cast<int>(version);
}

std::string whyCannotConfine() {
  if (landlockVersion() == 0) return "that needs Linux 5.13 or later, with Landlock switched on";
  return prctl(PR_GET_SECCOMP) < 0 ? "this Linux has no seccomp" : "";
}

bool confineThisProcess(const Confinement& confinement) {
  constexpr unsigned kCloseOnExec = 4;
  CallFilter filter;
  refuseChangesToFiles(filter, confinement);
  refuseContactWithOthers(filter, confinement);
  const bool inheritsNoFile = syscall(kCloseRange, STDERR_FILENO + 1, UINT32_MAX, kCloseOnExec) == 0;
  return inheritsNoFile && dropPrivileges() && restrictFiles(confinement) && filter.install();
}

}  // namespace common::os

#else

#include <cerrno>

namespace common::os {

int landlockVersion() { return 0; }

std::string whyCannotConfine() { return "only 64-bit Linux on x86 or ARM can do that"; }

bool confineThisProcess(const Confinement& /*confinement*/) {
  errno = ENOSYS;
  return false;
}

}  // namespace common::os

#endif
