// A measured win is enough. A predicted one needs a margin, since a program must not get slower for trying
// us.
#include "dispatch/handover.h"

#include <fmt/core.h>

#include <algorithm>

namespace shapetune::impl {

std::optional<std::string> why_leave_to_vendor(const Problem& problem, const Advice& advice,
                                               const GpuLimits& gpu) {
  constexpr double least_predicted_gain = 1.25;

  const Family& family = family_of(problem, advice.choice);
  if (family.is_vendor()) return fmt::format("the choice is {}, {}", family.name(), advice.why);

  const auto families = problem.operation().families();
  const auto vendor =
      std::find_if(families.begin(), families.end(), [](const Family* f) { return f->is_vendor(); });
  if (vendor == families.end()) return std::nullopt;
  const Choice plain_call{std::string((*vendor)->name()), {}};
  // An entry says nothing of a vendor that the tuner could not run, although the caller can.
  if (advice.basis == Advice::Basis::tuned && !why_invalid(problem, plain_call, gpu)) return std::nullopt;

  const double ours_us = estimate_us(problem, advice.choice, gpu);
  const double theirs_us = lower(problem, plain_call, gpu).estimate_us;
  if (ours_us * least_predicted_gain <= theirs_us) return std::nullopt;
  return fmt::format("no clear gain is predicted ({} {:.1f} us, {} {:.1f} us)", family.name(), ours_us,
                     plain_call.family, theirs_us);
}

}  // namespace shapetune::impl
