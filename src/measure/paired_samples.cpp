// Medians of the ratios within rounds, and their standard errors.
#include "measure/paired_samples.h"

#include <algorithm>
#include <cmath>

namespace shapetune::impl {
namespace {

/// Further apart than this the order is plain, and a ratio would only add the leader's noise.
constexpr double near_ratio = 1.5;
constexpr double least_gap = 0.01;

std::size_t leader(const Samples& samples) {
  const auto is_ahead = [](const std::vector<double>& x, const std::vector<double>& y) {
    return x.size() != y.size() ? x.size() > y.size() : summarise(x).us < summarise(y).us;
  };
  return std::min_element(samples.begin(), samples.end(), is_ahead) - samples.begin();
}

struct Ratio {
  double median;
  double margin;  // two standard errors

  Ratio(std::vector<double> own, const std::vector<double>& leading) {
    for (std::size_t round = 0; round < own.size(); ++round) {
      own[round] = leading[round] > 0 ? own[round] / leading[round] : 1;
    }
    const Timing summary = summarise(own);
    median = summary.us;
    // For normal noise, a median's standard error is 0.93 interquartile ranges over the root of the count.
    margin = 2 * 0.93 * summary.spread / std::sqrt(static_cast<double>(own.size()));
  }

  bool is_near() const { return median < near_ratio && median * near_ratio > 1; }
};

}  // namespace

std::vector<Timing> paired_timings(const Samples& samples) {
  std::vector<Timing> timings;
  if (samples.empty()) return timings;
  const std::vector<double>& leading = samples[leader(samples)];
  for (const std::vector<double>& own : samples) {
    Timing& timing = timings.emplace_back(summarise(own));
    if (const Ratio ratio(own, leading); ratio.is_near()) timing.us = summarise(leading).us * ratio.median;
  }
  return timings;
}

std::vector<std::size_t> undecided(const Samples& samples) {
  std::vector<std::size_t> runners;
  const std::size_t first = leader(samples);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].size() < samples[first].size()) continue;
    const Ratio ratio(samples[i], samples[first]);
    if (i == first || (ratio.is_near() && ratio.margin > std::max(least_gap, ratio.median - 1))) {
      runners.push_back(i);
    }
  }
  if (runners.size() < 2) runners.clear();
  return runners;
}

}  // namespace shapetune::impl
