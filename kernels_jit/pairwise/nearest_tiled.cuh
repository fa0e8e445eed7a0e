// Nearest neighbours for a long k. A block reduces one tile after another along its rows, and after each a
// warp offers a row's results to that row's list in shared memory.
#pragma once

#include "pairwise/nearest.h"
#include "pairwise/neighbours.cuh"
#include "pairwise/tile_reduce.cuh"

namespace shapetune::kernels::pairwise_nearest_tiled {

/// Offers one row of the tile at `corner` to its list.
template <Config config, class T>
ST_DEVICE void select(Neighbour<T>* list, const TileReduce<config.tiling>& tile,
                      const Operands<config.tiling.spec>& operands, const Pair& corner, int row) {
  constexpr int per_lane = config.tiling.tile_n() / warp_size, width = min_of(per_lane & -per_lane, 4);
  const int lane = threadIdx.x % warp_size;
  const int columns = extent_within(corner.column, operands.layout.n, config.tiling.tile_n());
#pragma unroll 1
  for (int first = 0; first < columns; first += warp_size * width) {
    const int column = first + lane * width;
    Total<T> totals[width];
    tile.read(row, column, totals);
    // Columns past the last hold anything, which could pass for a sum that has to be recomputed.
#pragma unroll
    for (int e = 0; e < width; ++e) {
      if (column + e >= columns) totals[e] = {};
    }
    const Vector<T, width> results = operands.template results<T>(totals, [&](int e) {
      return Pair{corner.batch, corner.row + row, corner.column + min_of(column + e, columns - 1)};
    });
    offer_results<1>(list, config.count, results, corner.column + column, columns - column, config.largest);
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Tiling tiling = config.tiling;
  constexpr int count = config.count, warps = tiling.threads() / warp_size;
  static_assert(tiling.tile_n() % warp_size == 0 && count <= max_short_list);
  using T = Accumulator<tiling.spec.input>;

  const Layout& layout = args.layout;
  const Operands<tiling.spec> operands{buffers, layout};
  const BlockPlace block = place_of_block<config.is_split != 0>(args.grid);
  Pair corner{block.batch, int64{block.tile_m} * tiling.tile_m(), block.split * args.grid.split_length};
  const int64 end = min_of(corner.column + args.grid.split_length, layout.n);
  const int rows = extent_within(corner.row, layout.m, tiling.tile_m());
  const int warp = threadIdx.x / warp_size, lane = threadIdx.x % warp_size;

  auto* lists = reinterpret_cast<Neighbour<T>*>(ptx::shared_memory() + tiling.shared_bytes());
  for (int i = threadIdx.x; i < rows * count; i += tiling.threads()) lists[i] = {};
  const TileReduce<tiling> tile(operands);
#pragma unroll 1
  for (; corner.column < end; corner.column += tiling.tile_n()) {
    tile.reduce(corner, 0, operands.k(), false);
#pragma unroll 1
    for (int row = warp; row < rows; row += warps)
      select<config>(lists + row * count, tile, operands, corner, row);
    __syncthreads();  // the next tile's coordinates overwrite the Totals
  }

  for (int row = warp; row < rows; row += warps) {
    const Neighbour<T> mine = lane < count ? lists[row * count + lane] : Neighbour<T>{};
    if constexpr (config.is_split) {
      const int64 list = (corner.batch * layout.m + corner.row + row) * args.grid.splits + block.split;
      if (lane < count) operands.template partials<Neighbour<T>>()[list * count + lane] = mine;
    } else {
      store_neighbours(mine, buffers, layout, corner.batch, corner.row + row);
    }
  }
}

}  // namespace shapetune::kernels::pairwise_nearest_tiled
