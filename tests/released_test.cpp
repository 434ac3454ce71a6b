// Scripts and stored files of each release keep working.
#include "tests/support.h"

namespace tests {
namespace {

TEST(Released, CallsPrintAndReturnWhatTheyDid) {
  const Result result = Shell().run(R"(cd "$SOURCE"/tests/released
    for release in */; do bash replay.sh "$release" | diff -u "$release/transcript.txt" - && echo "$release"; done)");
  EXPECT_EQ(result.out, "1.0.0/\n1.1.0/\n1.2.0/\n1.3.0/\n") << result.err;
}

}  // namespace
}  // namespace tests
