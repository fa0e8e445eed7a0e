// The pairwise reduce as an Operation, and its families.
#pragma once

#include "core/operation.h"
#include "ops/pairwise/pairing.h"

namespace shapetune::impl::pairwise {

const Operation& operation();

/// Takes a canonical Pairing.
Problem problem_of(const Pairing& pairing);

const Family& general_family();
const Family& tiled_family();
const Family& points_family();
const Family& sets_family();
const Family& row_sums_family();
const Family& nearest_tiled_family();
const Family& nearest_points_family();

Reference reference_for(const Pairing& pairing, Pattern pattern);

}  // namespace shapetune::impl::pairwise
