// The whole matrix, a tile to a block, as a matrix product is computed.
#pragma once

#include "pairwise/tile_reduce.cuh"

namespace shapetune::kernels {
template <>
inline constexpr bool waits_by_itself<pairwise_tiled::Config> = true;
}

namespace shapetune::kernels::pairwise_tiled {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Tiling tiling = config.tiling;
  constexpr int width = config.out_width, tile_m = tiling.tile_m(), tile_n = tiling.tile_n();
  constexpr int lines = config.is_split ? 1 : 4 / width;  // that a thread stores at once
  static_assert(tile_n % width == 0);
  using T = Accumulator<tiling.spec.input>;

  const Layout& layout = args.layout;
  const Operands<tiling.spec> operands{buffers, layout};
  const BlockPlace block = place_of_block<config.is_split != 0>(args.grid);
  const Pair corner{block.batch, int64{block.tile_m} * tile_m, int64{block.tile_n} * tile_n};
  const int64 first_k = block.split * args.grid.split_length;
  const TileReduce<tiling> tile(operands);
  tile.reduce(corner, first_k,
              config.is_split ? min_of(args.grid.split_length, layout.k - first_k) : operands.k(), true);

  // A thread keeps its place along the output's fast dimension and steps along the other.
  constexpr int across = config.column_major ? tile_m : tile_n / width;
  constexpr int threads_across = min_of(across, tiling.threads()),
                threads_down = tiling.threads() / threads_across;
  if (threadIdx.x >= threads_across * threads_down) return;
  const int rows = extent_within(corner.row, layout.m, tile_m);
  const int columns = extent_within(corner.column, layout.n, tile_n);
  const int fast_end = config.column_major ? rows : columns, slow_end = config.column_major ? columns : rows;
  const int64 slow_stride = config.column_major ? layout.out.column : layout.out.row;

#pragma unroll 1
  for (int fast = threadIdx.x % threads_across * width; fast < fast_end; fast += threads_across * width) {
    int slow = threadIdx.x / threads_across;
    // Value e is in this thread's line e / width from `slow` on. Lines past the last repeat it.
    const auto line_of = [&](int e) {
      return e < width ? slow : min_of(slow + e / width * threads_down, slow_end - 1);
    };
    const auto pair_at = [&](int e) {
      return config.column_major
                 ? Pair{corner.batch, corner.row + fast, corner.column + line_of(e)}
                 : Pair{corner.batch, corner.row + line_of(e), corner.column + fast + e % width};
    };
    auto* out = operands.out(pair_at(0));
#pragma unroll 1
    for (; slow < slow_end; slow += lines * threads_down, out += lines * threads_down * slow_stride) {
      Total<T> totals[lines * width];
#pragma unroll
      for (int e = 0; e < lines * width; e += width) {
        Total<T> line[width];
        tile.read(config.column_major ? fast : line_of(e), config.column_major ? line_of(e) : fast, line);
#pragma unroll
        for (int i = 0; i < width; ++i) totals[e + i] = line[i];
      }
      if constexpr (config.is_split) {
        static_assert(width == 1);
        const Pair pair = pair_at(0);
        const int64 index = (pair.batch * layout.m + pair.row) * layout.n + pair.column;
        operands.template partials<Total<T>>()[block.split * layout.batch * layout.m * layout.n + index] =
            totals[0];
      } else {
        const auto results = operands.results(totals, pair_at);
#pragma unroll
        for (int line = 0; line < lines; ++line) {
          Vector<Element<tiling.spec.output>, width> part;
#pragma unroll
          for (int i = 0; i < width; ++i) part[i] = results[line * width + i];
          if (line == 0 || slow + line * threads_down < slow_end)
            store_vector(out + line * threads_down * slow_stride, part);
        }
      }
    }
  }
}

}  // namespace shapetune::kernels::pairwise_tiled
