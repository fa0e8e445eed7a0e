// The pairwise reduce as an Operation, and its families.
#pragma once

#include "ops/pairwise/problem.h"

namespace shapetune::impl::pairwise {

const Operation& operation();

const Family& general_family();
const Family& prebuilt_family();
const Family& prebuilt_points_family();
const Family& tiled_family();
const Family& points_family();
const Family& sets_family();
const Family& row_sums_family();
const Family& nearest_tiled_family();
const Family& nearest_points_family();
const Family& tensor_family();
const Family& filter_family();
const Family& cublas_family();

struct RatedChoice {
  Choice choice;
  double us;
};

/// The best Choice of `filter`, if that can take the Pairing.
std::optional<RatedChoice> quick_filter(const Pairing& pairing, const GpuLimits& gpu);

/// See Operation::quick_choices.
std::vector<Choice> quick_choices_for(const Problem& problem, const GpuLimits& gpu);

}  // namespace shapetune::impl::pairwise
