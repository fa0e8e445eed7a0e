// How long a measurement waits for the card's clock.
#include "measure/pace.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace shapetune::impl {
namespace {

/// How many laps it takes. The last time repeats for ever.
std::size_t laps_to_recover(Pace& pace, const std::vector<double>& times) {
  std::size_t laps = 0;
  pace.recover([&] { return times[std::min(laps++, times.size() - 1)]; });
  return laps;
}

TEST(Pace, WaitsUntilALapIsAsShortAsEver) {
  Pace pace;
  EXPECT_EQ(laps_to_recover(pace, {110, 100}), 1U);
  EXPECT_EQ(laps_to_recover(pace, {100}), 1U);
  EXPECT_EQ(laps_to_recover(pace, {120, 110, 102, 100.5, 100}), 4U);
  EXPECT_EQ(laps_to_recover(pace, {101.4, 100}), 2U);
}

TEST(Pace, AClockThatStaysLowIsWaitedForOnce) {
  Pace pace;
  laps_to_recover(pace, {800});
  EXPECT_EQ(laps_to_recover(pace, {1000}), Pace::most_wait_us / 1000 + 1);
  EXPECT_EQ(laps_to_recover(pace, {1000}), 1U);
}

}  // namespace
}  // namespace shapetune::impl
