// The tiled product: what the host and the kernel agree on.
#pragma once

#include "gemm/geometry.h"
#include "gemm/tile.h"

namespace shapetune::kernels::gemm_tiled {

using namespace gemm;

struct Config {
  Tile tile;
  int stages;
  int slices;  // sets of workers that share the steps of k; a power of two
  int split;   // blocks share k too, and each writes its part of the sum to the workspace

  constexpr int threads() const { return round_up(slices * tile.workers.threads(), warp_size); }
  constexpr int stage_bytes() const { return tile.a.bytes + tile.b_bytes(); }
  constexpr int shared_bytes() const {
    const int handed_over =
        slices / 2 * tile.workers.threads() * tile.sums_per_thread() * size_of(tile.sum_type());
    return max_of(max_of(stages * stage_bytes(), handed_over), tile.staged ? tile.c.bytes : 0);
  }
};

struct Args {
  Tiling tiling;       // under a split, c is one part in the workspace
  int64 split_length;  // how much of k each blockIdx.y takes
  int64 partial_elements;
};

}  // namespace shapetune::kernels::gemm_tiled
