// From a block's number and a Layout to addresses, and access to elements whose type is a run-time value.
#pragma once

#include "common/element.cuh"
#include "pairwise/layout.h"

namespace shapetune::kernels::pairwise {

inline constexpr uint32 all_lanes = 0xffffffffU;

struct BlockPlace {
  uint32 batch;
  uint32 split;
  uint32 tile_m;
  uint32 tile_n;
};

/// The grid has three dimensions where they can hold the counts, which spares two divisions.
template <bool is_split>
ST_DEVICE BlockPlace place_of_block(const Grid& grid) {
  uint32 tile_n = blockIdx.x, tile_m = blockIdx.y, matrix = blockIdx.z;
  if (gridDim.x != grid.tiles_n) {
    const uint32 band = blockIdx.x / grid.tiles_n;
    tile_n = blockIdx.x % grid.tiles_n, tile_m = band % grid.tiles_m, matrix = band / grid.tiles_m;
  }
  const uint32 splits = is_split ? static_cast<uint32>(grid.splits) : 1;
  return {matrix / splits, matrix % splits, tile_m, tile_n};
}

/// How much of a tile that starts at `first` lies before `extent`.
ST_DEVICE int extent_within(int64 first, int64 extent, int tile) {
  return static_cast<int>(min_of(extent - first, int64{tile}));
}

template <bool nested>
ST_DEVICE int64 batch_offset(const Layout& layout, const Strides& strides, int64 batch) {
  int64 offset = 0;
  if constexpr (nested) {
#pragma unroll 1
    for (int dim = layout.batch_rank - 1; dim > 0; --dim) {
      offset += batch % layout.batch_extents[dim] * strides.batch[dim];
      batch /= layout.batch_extents[dim];
    }
  }
  return offset + batch * strides.batch[0];
}

/// Where the summaries of a batch entry's rows start, among all of them.
ST_DEVICE int64 first_summary(const Layout& layout, bool of_a, int64 batch) {
  return of_a ? batch * layout.m : layout.batch * layout.m + batch * layout.n;
}

ST_DEVICE double* row_statistics(const Buffers& buffers) { return static_cast<double*>(buffers.workspace); }

template <class T>
ST_DEVICE RowScale<T>* scales(const Buffers& buffers, const Layout& layout) {
  return reinterpret_cast<RowScale<T>*>(row_statistics(buffers) + layout.batch * (layout.m + layout.n));
}

/// The partial results of blocks that share a row's work follow the summaries.
template <class Partial>
ST_DEVICE Partial* partials(const Buffers& buffers, const Layout& layout, MetricKind metric) {
  return reinterpret_cast<Partial*>(static_cast<char*>(buffers.workspace) + summary_bytes(metric, layout));
}

/// Calls `use` with a value of the type, which is one that accumulates in T.
template <class T, class Use>
ST_DEVICE void with_type(Scalar type, const Use& use) {
  if (same_type<T, double> || type == Scalar::f32) {
    use(T{});
  } else if (type == Scalar::f16) {
    use(Half{});
  } else {
    use(BFloat{});
  }
}

template <class T>
ST_DEVICE T load_as(const void* data, Scalar type, int64 offset) {
  if constexpr (same_type<T, float>) {
    if (type == Scalar::f16) return convert<T>(static_cast<const Half*>(data)[offset]);
    if (type == Scalar::bf16) return convert<T>(static_cast<const BFloat*>(data)[offset]);
  }
  return static_cast<const T*>(data)[offset];
}

template <class T>
ST_DEVICE void store_as(void* data, Scalar type, int64 offset, T value) {
  with_type<T>(type, [&]<class Out>(Out) { static_cast<Out*>(data)[offset] = convert<Out>(value); });
}

}  // namespace shapetune::kernels::pairwise
