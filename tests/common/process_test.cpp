// Measuring a solution on systems that tell less than Linux usually does.
#include <sys/wait.h>

#include <csignal>

#include "common/tools/os/children.h"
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
  EXPECT_EQ(common::os::limitOfControlGroups("0::/a/b/c\n", made.out), 700U);
  EXPECT_EQ(common::os::limitOfControlGroups("5:cpu:/a/b\n4:memory:/old\n0::/a\n", made.out), 300U);
  EXPECT_EQ(common::os::limitOfControlGroups("0::/\n", made.out), UINT64_MAX);
}

}  // namespace
}  // namespace tests
