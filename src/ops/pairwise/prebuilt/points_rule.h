// Which blocks suit the prebuilt search among points, worked out in a few microseconds.
#pragma once

#include "ops/pairwise/families/lists.h"
#include "pairwise/prebuilt/points.h"

namespace shapetune::impl::pairwise {

struct PointsBlock {
  int threads, rows, splits;

  Family::Values values() const { return {threads, rows, splits}; }
  Grid grid(const Pairing& pairing) const {
    return search_grid(pairing, threads * rows, kernels::pairwise::run_length, splits);
  }
};

struct RatedPoints {
  PointsBlock block;
  double us;
};

const char* why_not_points(const Pairing& pairing);
std::vector<RatedPoints> rated_points(const Pairing& pairing, const GpuLimits& gpu);

/// Of the two launches.
LaunchCost points_cost(const Pairing& pairing, const MetricCosts& costs, const PointsBlock& block);
LaunchCost run_merge_cost(const Pairing& pairing, const Grid& grid);

}  // namespace shapetune::impl::pairwise
