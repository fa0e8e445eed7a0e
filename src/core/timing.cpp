// The median and spread of samples.
#include "core/timing.h"

#include <algorithm>

namespace shapetune::impl {

Timing summarise(std::vector<double> samples_us) {
  if (samples_us.empty()) return {};
  std::sort(samples_us.begin(), samples_us.end());
  const auto quantile = [&](double share) {
    const double position = share * static_cast<double>(samples_us.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const double step = samples_us[std::min(below + 1, samples_us.size() - 1)] - samples_us[below];
    return samples_us[below] + (position - static_cast<double>(below)) * step;
  };
  const double median = quantile(0.5);
  return {median, median > 0 ? (quantile(0.75) - quantile(0.25)) / median : 0};
}

}  // namespace shapetune::impl
