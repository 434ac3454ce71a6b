// A few seconds of the hunt for a wrong cut in the large search.
#include "tests/hunt/hunt.h"
#include "tests/support.h"

namespace tests {
namespace {

TEST(Hunt, ClimbsToLongTightChainsAndFindsNoFault) {
  hunt::Tally tally;
  for (std::uint64_t seed = 1; seed <= 80; ++seed) hunt::climb(seed, tally);
  EXPECT_GE(tally.tight, 20000U);
  EXPECT_GE(tally.swept, 5000U);
  EXPECT_GE(tally.unsolvable, 1000U);
}

TEST(Hunt, FindsNoFaultOnAnyBoardOfThreeByFive) {
  hunt::Tally tally;
  hunt::tryEveryNarrowBoard(5, 0, 1, tally);
  EXPECT_EQ(tally.positions, 38800U);
}

}  // namespace
}  // namespace tests
