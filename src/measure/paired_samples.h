// Compares a race's launchers round by round, which cancels whatever slowed a whole round.
#pragma once

#include <cstddef>
#include <vector>

#include "core/timing.h"

namespace shapetune::impl {

/// Microseconds a call, by launcher and then by round. Each ran the first round, and none skipped one
/// before it left the race.
using Samples = std::vector<std::vector<double>>;

/// The leader is the fastest of those that ran every round, and its time is its median. One that is near
/// it gets that time scaled by the median of their ratios.
std::vector<Timing> paired_timings(const Samples& samples);

/// Who should run on: the leader, and those still racing that noise could hide a gap of 1% from. Nobody
/// if there are none of those.
std::vector<std::size_t> undecided(const Samples& samples);

}  // namespace shapetune::impl
