// Measuring a solution on systems that tell less than Linux usually does.
#include <sys/wait.h>

#include <csignal>

#include "common/toolkit/os/meter.h"
#include "common/toolkit/os/proc.h"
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

}  // namespace
}  // namespace tests
