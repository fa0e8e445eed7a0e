// Predicts the times of untried Choices from the tried ones: a Gaussian process over their parameters.
#pragma once

#include <cstddef>
#include <vector>

#include "core/choice.h"

namespace shapetune::impl {

struct Estimated {
  Choice choice;
  double estimate_us = 0;
};

/// Choices are named by their index in the space.
class Surrogate {
 public:
  explicit Surrogate(const std::vector<Estimated>& space);

  /// A Choice that is being tried lowers the doubt about those like it even before its time is known, which
  /// spreads out the Choices that are in flight together.
  void start(std::size_t index);
  void observe(std::size_t index, double us);

  /// For each Choice, the logarithm of a time that it could plausibly reach.
  std::vector<double> hopes() const;

 private:
  struct Point {
    int family = 0;
    std::vector<double> parameters;  // each scaled to [0, 1] over its family
    double log_estimate = 0;         // above the lowest
    double variance = 0;             // that the started Choices leave
    std::vector<double> loadings;    // its row of the Cholesky factor: one for each started Choice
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

}  // namespace shapetune::impl
