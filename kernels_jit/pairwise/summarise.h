// The Config of the first pass, which writes the summary of each row of `a` and `b`.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_summarise {
using namespace pairwise;

struct Config {
  Scalar input;
  SummaryKind kind;  // or none, to go by the Layout's metric
  int width;         // coordinates in one access
  int lanes;         // threads that share a row: a power of two up to a warp, or a whole block

  constexpr int threads() const { return max_of(lanes, 256); }
  constexpr int shared_bytes() const { return lanes > warp_size ? warp_size * size_of(Scalar::f64) : 0; }
};

/// What the library holds for the general family.
constexpr Config builtin(Scalar input) { return {input, SummaryKind::none, 1, 8}; }

}  // namespace shapetune::kernels::pairwise_summarise
