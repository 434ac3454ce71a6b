// Scripts and stored files of each release keep working.
#include "tests/support.h"

namespace tests {
namespace {

TEST(Released, CallsPrintAndReturnWhatTheyDid) {
  const Result result = Shell().run(R"(cd "$SOURCE"/tests/released
    for release in */; do bash replay.sh "$release" | diff -u "$release/transcript.txt" - || exit; done)");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

}  // namespace
}  // namespace tests
