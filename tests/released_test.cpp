// Scripts and stored files of each release keep working.
#include "tests/support.h"

namespace tests {
namespace {

const std::vector<std::string> kReleases{"1.0.0", "1.1.0", "1.2.0", "1.3.0", "2.0.0"};

using Released = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(, Released, testing::ValuesIn(kReleases),
                         [](const auto& each) { return common::replaced(each.param, ".", "_"); });

TEST_P(Released, CallsPrintAndReturnWhatTheyDid) {
  const Result result = Shell().run(R"(cd "$SOURCE"/tests/released && bash replay.sh )" + GetParam());
  if (result.status != 0) FAIL() << result.out << result.err;
  EXPECT_TRUE(matches(result.out, "0 of [1-9][0-9]+ calls differ\n"));
}

TEST(ReleasedFolders, AreAllReplayed) {
  EXPECT_EQ(linesOf(Shell().run(R"(cd "$SOURCE"/tests/released && ls -d */ | tr -d /)").out), kReleases);
}

}  // namespace
}  // namespace tests
