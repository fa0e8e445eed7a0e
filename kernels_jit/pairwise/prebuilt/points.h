// The prebuilt search among points of few coordinates: what the host and the kernel agree on.
#pragma once

#include "pairwise/nearest.h"

namespace shapetune::kernels::pairwise_prebuilt_points {
using namespace pairwise;

/// In f32. Each is a rising function of the sum of squared differences.
inline constexpr MetricSet metrics = set_of(MetricKind::l2, MetricKind::sq_l2, MetricKind::cosine);
inline constexpr int max_k = 32, max_threads = 256, min_blocks = 3;
inline constexpr int tile_n = 256;

struct Config {
  int rows;  // queries for each thread

  /// Points that a thread takes at once.
  constexpr int columns() const { return run_length / rows; }
  /// The queries and a tile of points, each by coordinate, and then the lists.
  constexpr int shared_bytes(int threads, int k, int count) const {
    return 4 * (k * (threads * rows + tile_n) + 2 * count * threads * rows);
  }
};

}  // namespace shapetune::kernels::pairwise_prebuilt_points
