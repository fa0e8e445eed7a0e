// How long a measurement waits for the card's clock.
#include "measure/clock_recovery.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace shapetune::impl {
namespace {

/// How many batches it takes. The last time repeats for ever.
std::size_t batches_to_recover(ClockRecovery& recovery, const std::vector<double>& times) {
  std::size_t batches = 0;
  recovery.recover([&] { return times[std::min(batches++, times.size() - 1)]; });
  return batches;
}

TEST(ClockRecovery, WaitsUntilABatchIsAsShortAsEver) {
  ClockRecovery recovery;
  EXPECT_EQ(batches_to_recover(recovery, {110, 100}), 1U);
  EXPECT_EQ(batches_to_recover(recovery, {100}), 1U);
  EXPECT_EQ(batches_to_recover(recovery, {120, 110, 102, 100.5, 100}), 4U);
  EXPECT_EQ(batches_to_recover(recovery, {101.4, 100}), 2U);
}

TEST(ClockRecovery, AClockThatStaysLowIsWaitedForOnce) {
  ClockRecovery recovery;
  batches_to_recover(recovery, {800});
  EXPECT_EQ(batches_to_recover(recovery, {1000}), ClockRecovery::most_wait_us / 1000 + 1);
  EXPECT_EQ(batches_to_recover(recovery, {1000}), 1U);
}

}  // namespace
}  // namespace shapetune::impl
