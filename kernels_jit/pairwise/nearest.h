// The Configs of the kernels that search for nearest neighbours. Blocks that share a query each leave a
// list of `count` Neighbours in the workspace, after one another, and pairwise_nearest_merge joins
// them.
#pragma once

#include "pairwise/tiling.h"

namespace shapetune::kernels::pairwise {

inline constexpr int max_neighbours = 1024;
/// So many fit in a warp's registers. Only `general`, `prebuilt` and `filter` find more.
inline constexpr int max_short_list = warp_size;
/// Rows of `b` that pairwise_nearest_points ranks as one.
inline constexpr int run_length = warp_size;

constexpr int neighbour_bytes(const Spec& spec) { return 2 * spec.accumulator_bytes(); }

}  // namespace shapetune::kernels::pairwise

namespace shapetune::kernels::pairwise_nearest_tiled {
using namespace pairwise;

struct Config {
  Tiling tiling;
  int count;
  int is_split;
  int largest;

  constexpr int shared_bytes() const {
    return tiling.shared_bytes() + tiling.tile_m() * count * neighbour_bytes(tiling.spec);
  }
};

}  // namespace shapetune::kernels::pairwise_nearest_tiled

namespace shapetune::kernels::pairwise_nearest_points {
using namespace pairwise;

inline constexpr int max_k = 16;
inline constexpr int tile_n = 512;

struct Config {
  Spec spec;
  int count;
  int threads;
  int rows;    // queries for each thread
  int unroll;  // vectors of points

  constexpr int tile_m() const { return threads * rows; }
  /// Even, so that a coordinate always lands in the same register bank and the queries' can take the other.
  constexpr int pitch() const { return round_up(spec.fixed_k, 2); }
  constexpr int shared_bytes() const { return tile_n * pitch() * spec.accumulator_bytes(); }
};

}  // namespace shapetune::kernels::pairwise_nearest_points

namespace shapetune::kernels::pairwise_nearest_merge {
using namespace pairwise;

inline constexpr int threads = 128;

struct Config {
  Spec spec;
  int of_runs;  // the lists name runs by their first row, rather than single rows
};

}  // namespace shapetune::kernels::pairwise_nearest_merge

namespace shapetune::kernels::pairwise_nearest_one {
using namespace pairwise;
using pairwise_nearest_merge::threads;

struct Config {
  Spec spec;
};

}  // namespace shapetune::kernels::pairwise_nearest_one

namespace shapetune::kernels::pairwise_prebuilt_merge {
using namespace pairwise;

struct Config {
  Scalar accumulator;
  int of_runs;
};

/// Shared memory holds each warp's long list.
struct Args {
  pairwise::Args lists;
  int64 doubts;  // see doubt_tile
};

}  // namespace shapetune::kernels::pairwise_prebuilt_merge
