// The prebuilt pairwise kernels, which take their extents, strides, types and tile at run time: what the host
// and the kernels agree on.
#pragma once

#include "common/small_divisor.h"
#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise_prebuilt {
using namespace pairwise;

inline constexpr int max_threads = 256;
/// A thread loads a square of so many rows and coordinates at once.
inline constexpr int quad = 4;

struct Config {
  Scalar accumulator;
  MetricSet metrics;
  int side;  // a thread holds side x side pairs

  /// In a search, a warp looks through so many of a row's results at once.
  constexpr int search_span() const { return min_of(side, 4) * warp_size; }
};

/// Shared memory holds tile_k lines, each with one coordinate of the tile's rows of `a` and then of `b`. The
/// finished Totals take their place. A search's lists, bounds and flags follow.
struct Args {
  Layout layout;
  Grid grid;
  int threads_m;
  SmallDivisor threads_n;
  SmallDivisor tile_n;
  SmallDivisor lanes;  // threads that share a quad of rows; tile_k is `quad` times this
  int quads_m, quads;
  int pitch;         // of a line, in elements
  int staged_pitch;  // of a row of Totals
  int lists_offset;  // in bytes
  int64 is_split;
  int64 doubts;  // see doubt_tile
};

}  // namespace shapetune::kernels::pairwise_prebuilt
