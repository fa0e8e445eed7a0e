// The Config of the kernel that computes diff_sum in one launch.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_row_sums {
using namespace pairwise;

inline constexpr int max_tile = 512;

struct Config {
  Spec spec;  // its fixed_k is the rows' length
  int threads;
  int lanes;  // threads that share a row: a power of two up to a warp
  int tile_m;
  int tile_n;
  int out_width;  // results in one aligned store; divides n and tile_n

  constexpr int shared_bytes() const { return (tile_m + tile_n) * size_of(Scalar::f64); }
};

}  // namespace shapetune::kernels::pairwise_row_sums
