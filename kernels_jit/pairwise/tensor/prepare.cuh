// Writes slabs and squared lengths to the workspace, a block to each part of a tile, for a filter or a matrix
// that reads each many times. For a matrix each slab has room for a second, in case coordinates are split.
#pragma once

#include "pairwise/tensor/slabs.cuh"

namespace shapetune::kernels::pairwise_prepare {

/// The first `search.bands` blocks take tiles of `a`, and the others all those of `b`.
template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr int raw_bytes = config.raw_slabs() * slab_bytes, ring = shared_bytes / raw_bytes;
  ptx::launch_dependents();
  const bool of_a = static_cast<int>(blockIdx.x) < args.search.bands;
  const auto own = static_cast<uint32>(of_a ? blockIdx.x : blockIdx.x - args.search.bands);
  const auto number = static_cast<uint32>(own + (of_a ? args.search.first_band : 0));
  const uint32 tiles = of_a ? args.grid.tiles_m : args.grid.tiles_n, entry = number / tiles;
  const TileRows<config.input> rows({buffers, args, of_a, entry}, static_cast<int>(number % tiles));
  const int part = blockIdx.y, first = part * args.slabs / args.parts,
            end = (part + 1) * args.slabs / args.parts;
  const auto raw = [](int slab) { return ptx::shared_memory() + slab % ring * raw_bytes; };
  const auto stage = [&](int slab) {
    if (slab < end) rows.stage(slab, raw(slab));
    ptx::commit_copies();
  };
#pragma unroll 1
  for (int slab = first; slab < first + ring - 1; ++slab) stage(slab);

  const Frame& frame = in_workspace<Frame>(buffers, args.at.frames)[entry];
  const auto scale = frame.scale<Accumulator<config.input>>(of_a);
  const auto factor = in_workspace<uint8>(buffers, args.at.late)[entry] != 0 ? scale : rows.factor(scale);
  const bool is_for_matrix = config.input != Scalar::f64 && args.layout.count == 0;
  const bool is_split = is_for_matrix && !frame.is_exact;
  float length = 0;
  auto* const slabs = in_workspace<unsigned char>(buffers, of_a ? args.at.slabs_a : args.at.slabs_b);
#pragma unroll 1
  for (int slab = first; slab < end; ++slab) {
    stage(slab + ring - 1);
    ptx::wait_for_copies<ring - 1>();
    unsigned char* const halves = slabs + (int64{own} * args.slabs + slab) * (1 + is_for_matrix) * slab_bytes;
    length +=
        is_split ? rows.split(slab, raw(slab), factor, halves) : rows.round(slab, raw(slab), factor, halves);
  }
  float* const lengths = in_workspace<float>(buffers, of_a ? args.at.lengths_a : args.at.lengths_b);
  rows.store_length(lengths + (int64{own} * args.parts + part) * tile, length);
}

}  // namespace shapetune::kernels::pairwise_prepare
