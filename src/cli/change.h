// Whether two runs' times for one shape differ by more than the noise.
#pragma once

#include "core/timing.h"

namespace shapetune::impl {

/// A spread shows only the noise within a run. From one run to the next a kernel's time moves by 1 or 2%, and
/// by more where the host's memory and cores take part.
inline constexpr double least_noise_on_device = 0.03;
inline constexpr double least_noise_with_host = 0.10;

struct Change {
  enum class Verdict { same, faster, slower };
  Verdict verdict;
  double ratio;  // the new time over the old
  double noise;  // the share by which either time may exceed the other and still be the same
};

/// Both times are above zero.
inline Change change_between(const Timing& before, const Timing& after, bool host_takes_part) {
  const double noise =
      before.spread + after.spread + (host_takes_part ? least_noise_with_host : least_noise_on_device);
  const Change::Verdict verdict = after.us > before.us * (1 + noise)   ? Change::Verdict::slower
                                  : before.us > after.us * (1 + noise) ? Change::Verdict::faster
                                                                       : Change::Verdict::same;
  return {verdict, after.us / before.us, noise};
}

}  // namespace shapetune::impl
