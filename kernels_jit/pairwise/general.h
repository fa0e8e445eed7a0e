// The Config of the kernel that takes any sizes, strides, types and built-in metric at run time.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_general {
using namespace pairwise;

inline constexpr int tile_m = 8;
inline constexpr int tile_n = warp_size;
inline constexpr int tile_k = warp_size;
inline constexpr int pitch = tile_k + 1;
inline constexpr int threads = tile_m * warp_size;

struct Config {
  Scalar accumulator;
  MetricSet metrics = builtin_metrics;  // or one custom metric

  constexpr int shared_bytes() const { return (tile_m + tile_n) * pitch * size_of(accumulator); }
};

}  // namespace shapetune::kernels::pairwise_general
