// diff_sum in one launch: each block sums the rows of its own tile. That reads rows more than once, from L2,
// which for a small Problem costs less than a first pass does.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/row_sums.h"
#include "pairwise/row_total.cuh"

namespace shapetune::kernels {
template <>
inline constexpr bool waits_by_itself<pairwise_row_sums::Config> = true;
}

namespace shapetune::kernels::pairwise_row_sums {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Spec spec = config.spec;
  constexpr int width = config.out_width;
  static_assert(config.lanes <= warp_size && spec.metric == MetricKind::diff_sum);
  using Out = Element<spec.output>;

  const Layout& layout = args.layout;
  const Operands<spec> operands{buffers, layout};
  const BlockPlace block = place_of_block<false>(args.grid);
  const Pair corner{block.batch, int64{block.tile_m} * config.tile_m, int64{block.tile_n} * config.tile_n};
  const int rows = extent_within(corner.row, layout.m, config.tile_m);
  const int columns = extent_within(corner.column, layout.n, config.tile_n);

  auto* b_sums = reinterpret_cast<double*>(ptx::shared_memory());
  const double* a_sums = b_sums + config.tile_n;
  const Rows<spec> a = operands.a(block.batch), b = operands.b(block.batch);
  const auto *a_rows = a.at(corner.row, 0), *b_rows = b.at(corner.column, 0);
  constexpr int slots = config.tile_m + config.tile_n, teams = config.threads / config.lanes;
  ptx::wait_for_prior_grid();
  // Teams past the tile's edge repeat its last row, since whole warps take part in the shuffles.
#pragma unroll 1
  for (int first = threadIdx.x / warp_size * (warp_size / config.lanes); first < slots; first += teams) {
    const int slot = first + threadIdx.x % warp_size / config.lanes;
    const bool of_b = slot < config.tile_n;
    const double sum = row_total<config.lanes, min_of(spec.a.width, spec.b.width)>(
        of_b ? b_rows + min_of(slot, columns - 1) * b.row_stride
             : a_rows + min_of(slot - config.tile_n, rows - 1) * a.row_stride,
        of_b ? b.column_stride : a.column_stride, operands.k(), [](double x) { return x; });
    if (slot < slots && threadIdx.x % config.lanes == 0) b_sums[slot] = sum;
  }
  __syncthreads();

  constexpr int across = config.tile_n / width, down = config.threads / across;
  const int column = threadIdx.x % across * width;
  if (threadIdx.x >= across * down || column >= columns) return;
  const Vector<double, width> subtrahends = load_vector<width>(b_sums + column);
  int row = threadIdx.x / across;
  Out* out = operands.out({corner.batch, corner.row + row, corner.column + column});
#pragma unroll 1
  for (; row < rows; row += down, out += down * layout.out.row) {
    Vector<Out, width> results;
#pragma unroll
    for (int e = 0; e < width; ++e) {
      double result = a_sums[row] - subtrahends[e];
      if constexpr (may_overflow<spec.metric, Accumulator<spec.input>>) {
        if (result * 0 != 0)
          result = recomputed<spec.metric>(result, buffers, layout, corner.batch, corner.row + row,
                                           corner.column + column + e);
      }
      results[e] = convert<Out>(result);
    }
    store_vector(out, results);
  }
}

}  // namespace shapetune::kernels::pairwise_row_sums
