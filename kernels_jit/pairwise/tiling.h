// The shape of a block that reduces one tile of pairs through shared memory, and the Configs built on it.
#pragma once

#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise {

/// `slices` teams of threads_m x threads_n threads share a tile, each taking every slices-th vector of k.
/// A thread holds rows x columns pairs. The thread counts and tile_k are powers of two.
struct Tiling {
  Spec spec;
  int threads_m;
  int threads_n;
  int slices;
  int rows;
  int columns;
  int tile_k;
  int stages;  // buffers of tile_k coordinates; 2 unless the Spec copies plainly
  int unroll;  // vectors of k
  int unroll_stages;

  constexpr int team() const { return threads_m * threads_n; }
  constexpr int threads() const { return team() * slices; }
  constexpr int tile_m() const { return threads_m * rows; }
  constexpr int tile_n() const { return threads_n * columns; }
  /// How many threads of a warp lie along n.
  constexpr int lanes_n() const { return min_of(threads_n, max_of(8, warp_size / threads_m)); }

  /// One operand's coordinates are swizzled in shared memory; see RegisterTile. It is free where they are
  /// copied singly or pass through registers, and otherwise costs least for the smaller tile.
  constexpr Swizzle swizzle() const {
    if (spec.input == Scalar::f64 || spec.metric == MetricKind::dot) return Swizzle::none;
    if ((spec.a.width == 1) != (spec.b.width == 1)) return spec.a.width == 1 ? Swizzle::a : Swizzle::b;
    return tile_m() <= tile_n() ? Swizzle::a : Swizzle::b;
  }

  /// An odd number of vectors, so that eight successive rows start in different banks.
  constexpr int pitch() const { return (tile_k / spec.vector_length() | 1) * spec.vector_length(); }
  constexpr int stage_elements() const { return (tile_m() + tile_n()) * pitch(); }
  constexpr int used_stages() const {
    return spec.fixed_k == not_fixed ? stages : min_of(stages, ceil_div(spec.fixed_k, tile_k));
  }

  /// An odd multiple of a warp's width, so that its rows land in different banks.
  constexpr int staged_pitch() const {
    const int unit = max_of(lanes_n(), 4);
    return tile_n() < 4 ? tile_n() : (ceil_div(tile_n(), unit) | 1) * unit;
  }
  constexpr int staged_slice() const { return tile_m() * staged_pitch(); }
  constexpr int staged_plane() const { return staged_slice() * slices; }

  /// The finished Totals take the place of the coordinates.
  constexpr int shared_bytes() const {
    const int coordinates = used_stages() * stage_elements() * spec.accumulator_bytes();
    return round_up(max_of(coordinates, staged_plane() * spec.total_bytes()), vector_bytes);
  }
};

}  // namespace shapetune::kernels::pairwise

namespace shapetune::kernels::pairwise_tiled {
using namespace pairwise;

struct Config {
  Tiling tiling;
  int is_split;      // Totals go to the workspace, for pairwise_combine
  int out_width;     // results in one aligned store; divides n and tile_n
  int column_major;  // of the output
};

}  // namespace shapetune::kernels::pairwise_tiled

namespace shapetune::kernels::pairwise_combine {
using namespace pairwise;

inline constexpr int threads = 128;

struct Config {
  Spec spec;
  int lanes;  // threads that share one pair's partial Totals
};

}  // namespace shapetune::kernels::pairwise_combine
