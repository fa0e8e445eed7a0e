// The process models log time as a share of the log estimate, plus an offset for each family, an effect of
// each parameter, and their interplay. Its Cholesky factor grows by one column for each Choice started.
#include "tune/surrogate.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace shapetune::impl {
namespace {

// Standard deviations of log time.
constexpr double family_doubt = 0.3;
constexpr double parameter_doubt = 0.1;  // of all the parameters' separate effects together
constexpr double interplay_doubt = 0.2;
constexpr double noise = 0.04;

/// Kernels' times are rugged: one parameter's whole range leaves two Choices only a third alike.
constexpr double interplay_decay = 1.2;

constexpr double trust_in_estimate = 0.6;
constexpr double doubt_of_trust = 0.3;

/// Standard deviations below the mean. A short search does best near its leaders; a longer one can afford to
/// look where least is known.
constexpr double early_optimism = 0.25;
constexpr double late_optimism = 1.0;
constexpr std::size_t early_tries = 24;

/// How slow a bad Choice is tells nothing about the good ones, and would swamp the differences among them.
constexpr double worst_ratio = 2.5;

double squared(double x) { return x * x; }
double log_scale(int value) { return std::copysign(std::log1p(std::abs(double(value))), value); }

double dot(const std::vector<double>& x, const std::vector<double>& y, std::size_t count) {
  return std::inner_product(x.begin(), x.begin() + std::ptrdiff_t(count), y.begin(), 0.0);
}

struct Range {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
};

}  // namespace

Surrogate::Surrogate(const std::vector<Estimated>& space) {
  std::map<std::string, std::map<std::string, Range>> families;
  double lowest_estimate = HUGE_VAL;
  for (const Estimated& each : space) {
    lowest_estimate = std::min(lowest_estimate, each.estimate_us);
    auto& ranges = families[each.choice.family];
    for (const auto& [name, value] : each.choice.params) {
      Range& range = ranges[name];
      range = {std::min(range.low, log_scale(value)), std::max(range.high, log_scale(value))};
    }
  }

  for (const Estimated& each : space) {
    const auto family = families.find(each.choice.family);
    Point& point = points_.emplace_back();
    point.family = static_cast<int>(std::distance(families.begin(), family));
    for (const auto& [name, range] : family->second) {
      if (range.low == range.high) continue;
      const auto value = each.choice.params.find(name);
      const double scaled = value == each.choice.params.end() ? range.low : log_scale(value->second);
      point.parameters.push_back((scaled - range.low) / (range.high - range.low));
    }
    const double ratio = each.estimate_us / lowest_estimate;
    point.log_estimate = ratio >= 1 ? std::log(std::min(ratio, 100.0)) : 0;  // also for an estimate of NaN
    point.variance = covariance(point, point);
  }
}

double Surrogate::covariance(const Point& x, const Point& y) {
  const double shared = 1 + squared(doubt_of_trust) * x.log_estimate * y.log_estimate;
  if (x.family != y.family) return shared;
  double distance = 0;
  double likeness = 0;
  for (std::size_t i = 0; i < x.parameters.size(); ++i) {
    const double gap = std::abs(x.parameters[i] - y.parameters[i]);
    distance += gap;
    likeness += squared(1 - gap) / double(x.parameters.size());
  }
  return shared + squared(family_doubt) + squared(parameter_doubt) * likeness +
         squared(interplay_doubt) * std::exp(-interplay_decay * distance);
}

void Surrogate::start(std::size_t index) {
  const Point chosen = points_[index];
  const double pivot = std::sqrt(std::max(chosen.variance, 0.0) + squared(noise));
  for (Point& point : points_) {
    const double explained = dot(point.loadings, chosen.loadings, started_.size());
    point.loadings.push_back((covariance(point, chosen) - explained) / pivot);
    point.variance -= squared(point.loadings.back());
  }
  started_.push_back({index, pivot});
}

void Surrogate::observe(std::size_t index, double us) {
  for (Started& started : started_) {
    if (started.index == index) started.us = us;
  }
}

std::vector<double> Surrogate::hopes() const {
  double best_us = HUGE_VAL;
  for (const Started& started : started_) {
    if (started.us > 0) best_us = std::min(best_us, started.us);
  }

  // Forward substitution. A Choice still in flight is taken to come out as predicted.
  std::vector<double> surprises(started_.size());
  const auto mean = [&](const Point& point, std::size_t known) {
    return trust_in_estimate * point.log_estimate + dot(point.loadings, surprises, known);
  };
  for (std::size_t i = 0; i < started_.size(); ++i) {
    const Started& started = started_[i];
    if (started.us <= 0 || std::isinf(best_us)) continue;
    const double observed = std::log(std::min(started.us / best_us, worst_ratio));
    surprises[i] = (observed - mean(points_[started.index], i)) / started.pivot;
  }

  const double optimism = started_.size() < early_tries ? early_optimism : late_optimism;
  std::vector<double> hopes;
  hopes.reserve(points_.size());
  for (const Point& point : points_) {
    hopes.push_back(mean(point, started_.size()) - optimism * std::sqrt(std::max(point.variance, 0.0)));
  }
  return hopes;
}

}  // namespace shapetune::impl
