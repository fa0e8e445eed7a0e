// The Config and Args of the kernel that finds both gradients of a matrix in one visit to each pair.
#pragma once

#include "sums/layout.h"

namespace shapetune::kernels::sums_one_pass {
using namespace sums;

/// A warp keeps so many own rows, and each of its lanes so many of their coordinates.
inline constexpr int rows = 16, length = 2;
inline constexpr int warps = 8, threads = warps * warp_size, min_blocks = 2;
inline constexpr int tile_m = warps * rows, tile_n = 16, span = warp_size * length;
/// The padding puts the weights of neighbouring rows of the other side in different banks.
inline constexpr int weight_pitch = tile_m + 4;
inline constexpr int shared_bytes = 4 * tile_n * (weight_pitch + span + warps * span);

/// A metric whose derivative in one row is minus that in the other.
struct Config {
  MetricKind metric;
};

/// A block takes a band of own rows, a span of the coordinates and a split of the other side.
struct Args {
  Pass pass;
  int64 band_rows;
  int64 other_partials;  // the offset of [batch, bands, other rows, k] in the workspace, or absent
};

}  // namespace shapetune::kernels::sums_one_pass
