// Measuring a solution on systems that tell less than Linux usually does.
#include <sys/wait.h>

#include <csignal>

#include "common/io/proc.h"
#include "common/tools/os/machine.h"
#include "common/tools/os/meter.h"
#include "tests/support.h"

namespace tests {
namespace {

namespace os = common::os;

using common::Seconds;

TEST(Process, IsFoundWithoutItsParentsListOfChildren) {
  if (!std::filesystem::exists("/proc/self/stat")) GTEST_SKIP() << "there is no /proc";
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) _exit(pause());
  EXPECT_EQ(os::childrenAmongAll(getpid()), std::vector<pid_t>{child});
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

TEST(Process, IsNotCalledAsleepIfItCannotBeSeen) {
  for (const bool isSeen : {true, false}) {
    os::UsageMeter meter({Seconds(1), Seconds::max(), Seconds(0), 1000});
    usleep(1000);
    meter.add({Seconds(0), 0, false, isSeen});
    EXPECT_EQ(meter.exceededLimit(), isSeen ? os::ExceededLimit::kIdle : os::ExceededLimit::kCpu);
  }
}

TEST(Memory, IsTheLeastOfAControlGroupAndThoseAboveIt) {
  const Shell shell;
  const Result made = shell.run(R"(mkdir -p a/b/c memory/old
    echo 900 > a/memory.max; echo 700 > a/b/memory.max; echo max > a/b/c/memory.max
    echo 300 > memory/old/memory.limit_in_bytes; printf %s "$PWD")");
  EXPECT_EQ(os::limitsOfControlGroups("0::/a/b/c\n", made.out).bytes, 700U);
  EXPECT_EQ(os::limitsOfControlGroups("5:cpu:/a/b\n4:memory:/old\n0::/a\n", made.out).bytes, 300U);
  EXPECT_EQ(os::limitsOfControlGroups("0::/\n", made.out).bytes, UINT64_MAX);
}

TEST(Cores, AreAtMostTheShareOfAControlGroup) {
  const Shell shell;
  const Result made =
      shell.run(R"(mkdir -p a/b cpu,cpuacct/old; echo 150000 100000 > a/cpu.max; echo max 100000 > a/b/cpu.max
    cd cpu,cpuacct; echo -1 > cpu.cfs_quota_us; echo 30000 > old/cpu.cfs_quota_us; echo 10000 > old/cpu.cfs_period_us
    printf %s "${PWD%/*}")");
  EXPECT_EQ(os::limitsOfControlGroups("0::/a/b\n", made.out).cores, 2U);
  EXPECT_EQ(os::limitsOfControlGroups("3:cpuset:/a\n5:cpu,cpuacct:/old\n", made.out).cores, 3U);
  EXPECT_EQ(os::limitsOfControlGroups("5:cpu,cpuacct:/\n", made.out).cores, UINT64_MAX);
}

}  // namespace
}  // namespace tests
