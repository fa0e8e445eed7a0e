// Writes slabs and squared lengths to the workspace, a block to a tile, for a filter that reads each many times.
#pragma once

#include "pairwise/tensor/slabs.cuh"

namespace shapetune::kernels::pairwise_prepare {

/// The first `search.bands` blocks take tiles of `a`, and the others all those of `b`.
template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  ptx::launch_dependents();
  const bool of_a = blockIdx.x < args.search.bands;
  const int64 own = of_a ? blockIdx.x : blockIdx.x - args.search.bands;
  const int64 number = own + (of_a ? args.search.first_band : 0);
  const int64 tiles = of_a ? args.grid.tiles_m : args.grid.tiles_n, entry = number / tiles;
  const TileRows<Element<config.accumulator>> rows(buffers, args, of_a, entry, number % tiles,
                                                   in_workspace<Frame>(buffers, args.at.frames)[entry]);
  auto* const lengths = reinterpret_cast<float*>(ptx::shared_memory());
  auto* const slabs = in_workspace<unsigned char>(buffers, of_a ? args.at.slabs_a : args.at.slabs_b);
#pragma unroll 1
  for (int slab = 0; slab < args.slabs(); ++slab)
    rows.round(slab, lengths, slabs + (own * args.slabs() + slab) * slab_bytes);
  __syncthreads();
  if (threadIdx.x >= tile) return;
  in_workspace<float>(buffers, of_a ? args.at.lengths_a : args.at.lengths_b)[own * tile + threadIdx.x] =
      lengths[threadIdx.x];
}

}  // namespace shapetune::kernels::pairwise_prepare
