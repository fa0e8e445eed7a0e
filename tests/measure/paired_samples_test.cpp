// What is concluded from a race's samples, and who must run on.
#include "measure/paired_samples.h"

#include <gmock/gmock.h>

namespace shapetune::impl {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(PairedSamples, WhoeverWinsMostRoundsIsFasterWhateverTheMediansSay) {
  // The host slows down between the two turns of the third round.
  const std::vector<Timing> timings = paired_timings({{105, 105, 105, 210, 210}, {100, 100, 200, 200, 200}});
  EXPECT_NEAR(timings[0].us / timings[1].us, 1.05, 1e-9);
}

TEST(PairedSamples, OneThatLeftEarlyGainsNothingFromALaterSlowdown) {
  const std::vector<Timing> timings = paired_timings({{110, 110}, {100, 100, 130, 130, 130}});
  EXPECT_DOUBLE_EQ(timings[0].us, 143);
  EXPECT_DOUBLE_EQ(timings[1].us, 130);
}

TEST(PairedSamples, OneFarBehindKeepsItsOwnMedian) {
  EXPECT_EQ(paired_timings({{1, 2, 4}, {90, 50, 70}})[1], summarise({90, 50, 70}));
}

TEST(PairedSamples, OnlyThoseThatNoiseLeavesInDoubtRunOn) {
  const std::vector<double> leader{100, 100, 100, 100, 100}, noisy{90, 96, 102, 108, 114};
  const std::vector<double> beaten{120, 125, 130, 135, 140}, level{100.1, 99.9, 100.2, 100, 100.3};
  const std::vector<double> gone{90, 102, 114};
  EXPECT_THAT(undecided({beaten, noisy, level, gone, leader}), ElementsAre(1, 4));
  EXPECT_THAT(undecided({beaten, level, gone, leader}), IsEmpty());
  EXPECT_THAT(undecided({noisy}), IsEmpty());
}

}  // namespace
}  // namespace shapetune::impl
