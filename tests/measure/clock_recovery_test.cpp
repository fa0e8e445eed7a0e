// How long a measurement waits for the card's clock.
#include "measure/clock_recovery.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace shapetune::impl {
namespace {

/// How many batches it takes. The last time repeats for ever.
std::size_t laps_to_recover(ClockRecovery& pace, const std::vector<double>& times) {
  std::size_t batches = 0;
  pace.recover([&] { return times[std::min(batches++, times.size() - 1)]; });
  return batches;
}

TEST(ClockRecovery, WaitsUntilALapIsAsShortAsEver) {
  ClockRecovery pace;
  EXPECT_EQ(laps_to_recover(pace, {110, 100}), 1U);
  EXPECT_EQ(laps_to_recover(pace, {100}), 1U);
  EXPECT_EQ(laps_to_recover(pace, {120, 110, 102, 100.5, 100}), 4U);
  EXPECT_EQ(laps_to_recover(pace, {101.4, 100}), 2U);
}

TEST(ClockRecovery, AClockThatStaysLowIsWaitedForOnce) {
  ClockRecovery pace;
  laps_to_recover(pace, {800});
  EXPECT_EQ(laps_to_recover(pace, {1000}), ClockRecovery::most_wait_us / 1000 + 1);
  EXPECT_EQ(laps_to_recover(pace, {1000}), 1U);
}

}  // namespace
}  // namespace shapetune::impl
