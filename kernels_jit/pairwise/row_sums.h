// The Config of the kernel that computes diff_sum in one launch.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_row_sums {
using namespace pairwise;

inline constexpr int max_tile = 512;
inline constexpr int shared_bytes = 2 * max_tile * size_of(Scalar::f64);

struct Config {
  Spec spec;
  int threads;
  int lanes;      // threads that share a row: a power of two up to a warp
  int out_width;  // results in one aligned store; divides n and tile_n
};

struct Args : pairwise::Args {
  int tile_m;
  int tile_n;
};

}  // namespace shapetune::kernels::pairwise_row_sums
