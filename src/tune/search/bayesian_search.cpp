// The search tries the best estimate of every family, then the lowest confidence bound, until gains stop. The
// model of the loss is a multiple of the log estimate, plus an offset for each family, an effect of each
// parameter, and their interaction. Its Cholesky factor grows by one column for each Choice started.
#include "tune/search/bayesian_search.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

namespace shapetune::impl::tuning {
namespace {

constexpr std::size_t most_tried = 96;
constexpr std::size_t largest_batch = 14;
/// The search ends once this many Choices have been started since the last gain.
constexpr std::size_t patience = 32;
constexpr double least_gain = 1.01;

// Prior standard deviations of the loss.
constexpr double family_sigma = 0.3;
constexpr double parameter_sigma = 0.1;  // of all the parameters' separate effects together
constexpr double interaction_sigma = 0.2;
constexpr double noise_sigma = 0.04;

/// Kernels' times are not smooth: the two ends of one parameter's range have a correlation of only 0.3.
constexpr double interaction_decay = 1.2;

/// The prior mean and standard deviation of the slope of the loss against log estimate.
constexpr double slope_mean = 0.6;
constexpr double slope_sigma = 0.3;

/// With no estimates, the prior loss of a Choice with a size that is no power of two. Warps, cache lines and
/// memory banks all come in powers of two.
constexpr double irregular_loss = 0.2;

/// The confidence bound, in standard deviations below the mean. A short search does best by exploiting its
/// leaders; a longer one can afford to explore.
constexpr double early_kappa = 0.25;
constexpr double late_kappa = 3.0;
constexpr std::size_t early_tries = 24;

double squared(double x) { return x * x; }
double log_scale(int value) { return std::copysign(std::log1p(std::abs(double(value))), value); }

double dot(const std::vector<double>& x, const std::vector<double>& y, std::size_t count) {
  return std::inner_product(x.begin(), x.begin() + std::ptrdiff_t(count), y.begin(), 0.0);
}

/// Values of up to 8 are more often counts or switches than sizes.
bool has_irregular_size(const Choice& choice) {
  return std::ranges::any_of(choice.params, [](const auto& parameter) {
    return parameter.second > 8 && !std::has_single_bit(unsigned(parameter.second));
  });
}

struct Range {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
};

}  // namespace

GaussianProcess::GaussianProcess(const std::vector<Estimated>& space) {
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
    point.prior_mean = slope_mean * point.log_estimate;
    if (each.estimate_us == Estimated::unknown && has_irregular_size(each.choice))
      point.prior_mean = irregular_loss;
    point.variance = covariance(point, point);
  }
}

double GaussianProcess::covariance(const Point& x, const Point& y) {
  const double shared = 1 + squared(slope_sigma) * x.log_estimate * y.log_estimate;
  if (x.family != y.family) return shared;
  double distance = 0;
  double similarity = 0;
  for (std::size_t i = 0; i < x.parameters.size(); ++i) {
    const double gap = std::abs(x.parameters[i] - y.parameters[i]);
    distance += gap;
    similarity += squared(1 - gap) / double(x.parameters.size());
  }
  return shared + squared(family_sigma) + squared(parameter_sigma) * similarity +
         squared(interaction_sigma) * std::exp(-interaction_decay * distance);
}

void GaussianProcess::start(std::size_t index) {
  const Point chosen = points_[index];
  const double pivot = std::sqrt(std::max(chosen.variance, 0.0) + squared(noise_sigma));
  for (Point& point : points_) {
    const double explained = dot(point.cholesky_row, chosen.cholesky_row, started_.size());
    point.cholesky_row.push_back((covariance(point, chosen) - explained) / pivot);
    point.variance -= squared(point.cholesky_row.back());
  }
  started_.push_back({index, pivot});
}

void GaussianProcess::observe(std::size_t index, double us) {
  for (Started& started : started_) {
    if (started.index == index) started.us = us;
  }
}

std::vector<double> GaussianProcess::lower_confidence_bounds() const {
  double best_us = HUGE_VAL;
  for (const Started& started : started_) {
    if (started.us > 0) best_us = std::min(best_us, started.us);
  }

  // Forward substitution. A Choice still in flight is assumed to take its predicted time.
  std::vector<double> residuals(started_.size());
  const auto mean = [&](const Point& point, std::size_t known) {
    return point.prior_mean + dot(point.cholesky_row, residuals, known);
  };
  for (std::size_t i = 0; i < started_.size(); ++i) {
    const Started& started = started_[i];
    if (started.us <= 0 || std::isinf(best_us)) continue;
    const double loss = 1 - best_us / started.us;  // at most 1, so slow outliers cannot dominate the fit
    residuals[i] = (loss - mean(points_[started.index], i)) / started.pivot;
  }

  const double kappa = started_.size() < early_tries ? early_kappa : late_kappa;
  std::vector<double> bounds;
  bounds.reserve(points_.size());
  for (const Point& point : points_) {
    bounds.push_back(mean(point, started_.size()) - kappa * std::sqrt(std::max(point.variance, 0.0)));
  }
  return bounds;
}

BayesianSearch::BayesianSearch(std::vector<Estimated> space, std::optional<std::size_t> tries)
    : space_(std::move(space)),
      is_available_(space_.size(), true),
      limit_(tries.value_or(std::clamp(space_.size() / 4, small_space, most_tried))),
      stops_early_(!tries) {
  std::ranges::stable_sort(space_, {}, &Estimated::estimate_us);
  for (std::size_t i = 0; i < space_.size(); ++i)
    is_available_[i] = index_.emplace(space_[i].choice, i).second;
  if (limit_ < space_.size()) surrogate_.emplace(space_);
}

std::size_t BayesianSearch::batch_size() const {
  return tries_all() ? SIZE_MAX : std::clamp<std::size_t>(limit_ / 2, 1, largest_batch);
}

std::optional<Choice> BayesianSearch::propose() {
  if (started_ >= limit_) return std::nullopt;
  const std::optional<std::size_t> index = most_promising();
  if (!index) return std::nullopt;
  start(*index);
  return space_[*index].choice;
}

std::optional<std::size_t> BayesianSearch::most_promising() const {
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < space_.size(); ++i) {
    if (!is_available_[i]) continue;
    if (!started_families_.contains(space_[i].choice.family)) return i;
    if (!best) best = i;
  }
  if (!best || tries_all()) return best;
  if (stops_early_ && std::isfinite(best_us_) && started_ >= started_at_last_gain_ + patience)
    return std::nullopt;

  const std::vector<double> bounds = surrogate_->lower_confidence_bounds();
  for (std::size_t i = *best; i < space_.size(); ++i) {
    if (is_available_[i] && bounds[i] < bounds[*best]) best = i;
  }
  return best;
}

void BayesianSearch::start(std::size_t index) {
  is_available_[index] = false;
  started_families_.insert(space_[index].choice.family);
  ++started_;
  if (surrogate_) surrogate_->start(index);
}

void BayesianSearch::adopt(const Choice& choice) {
  const auto found = index_.find(choice);
  if (found != index_.end() && is_available_[found->second]) start(found->second);
}

void BayesianSearch::exclude(const Choice& choice) {
  if (const auto found = index_.find(choice); found != index_.end()) is_available_[found->second] = false;
}

void BayesianSearch::exclude_family(std::string_view family) {
  for (std::size_t i = 0; i < space_.size(); ++i) {
    if (space_[i].choice.family == family) is_available_[i] = false;
  }
}

void BayesianSearch::report(const Choice& choice, double us) {
  const auto found = index_.find(choice);
  if (found == index_.end() || tries_all()) return;
  surrogate_->observe(found->second, us);
  if (us * least_gain < best_us_) {
    best_us_ = us;
    started_at_last_gain_ = started_;
  }
}

}  // namespace shapetune::impl::tuning
