// Decides which Choices of a space to try, by Bayesian optimisation. It measures nothing itself, so recorded
// timings can drive it.
#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/choice.h"

namespace shapetune::impl::tuning {

struct Estimated {
  static constexpr double unknown = 0;  // for every Choice of a space that has no cost model

  Choice choice;
  double estimate_us = unknown;
};

/// The surrogate model: predicts each Choice's loss, the share of the best speed so far that it falls short
/// by. A Choice is named by its index in the space.
class GaussianProcess {
 public:
  explicit GaussianProcess(const std::vector<Estimated>& space);

  /// Lowers the variance of similar Choices even before this one's time is known, so that the Choices of one
  /// batch are spread out.
  void start(std::size_t index);
  void observe(std::size_t index, double us);

  /// The acquisition function, for each Choice: the lowest is the one to try.
  std::vector<double> lower_confidence_bounds() const;

 private:
  struct Point {
    int family = 0;
    std::vector<double> parameters;  // each scaled to [0, 1] over its family
    double log_estimate = 0;         // relative to the lowest estimate
    double prior_mean = 0;
    double variance = 0;               // of the posterior
    std::vector<double> cholesky_row;  // one element for each started Choice
  };
  struct Started {
    std::size_t index;
    double pivot;
    double us = 0;  // 0 until observed
  };

  static double covariance(const Point& x, const Point& y);

  std::vector<Point> points_;
  std::vector<Started> started_;
};

class BayesianSearch {
 public:
  /// A space of up to this many is tried whole, and no guided search tries fewer.
  static constexpr std::size_t small_space = 20;

  /// Given `tries`, it tries that many, or the whole space. Otherwise it ends when gains stop. Ties go to the
  /// Choice that comes first in `space`.
  BayesianSearch(std::vector<Estimated> space, std::optional<std::size_t> tries);

  /// How many Choices should await their reports at once. More would keep more compilers busy, but each
  /// would be proposed from fewer results.
  std::size_t batch_size() const;

  /// The next Choice to try. It need not wait for the earlier ones' reports, but does better with them.
  /// Nothing once the search has converged or reached its limit; a later report may change that.
  std::optional<Choice> propose();

  /// Counts a Choice that is tried for another reason, such as winning a neighbour. These and `report` ignore
  /// a Choice that is not in the space.
  void adopt(const Choice& choice);
  void exclude(const Choice& choice);
  void exclude_family(std::string_view family);

  /// Infinity for one that failed.
  void report(const Choice& choice, double us);

 private:
  bool tries_all() const { return !surrogate_; }
  std::optional<std::size_t> most_promising() const;
  void start(std::size_t index);

  std::vector<Estimated> space_;  // lowest estimate first
  std::map<Choice, std::size_t> index_;
  std::vector<bool> is_available_;
  std::set<std::string> started_families_;
  std::optional<GaussianProcess> surrogate_;
  std::size_t limit_;
  bool stops_early_;
  std::size_t started_ = 0;
  std::size_t started_at_last_gain_ = 0;
  double best_us_ = HUGE_VAL;
};

}  // namespace shapetune::impl::tuning
