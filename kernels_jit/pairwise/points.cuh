// For a small k, where writing the output is the cost. A thread keeps four rows of `b` in registers and walks
// down the output, so that a warp's stores are long and contiguous.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/points.h"

namespace shapetune::kernels::pairwise_points {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Spec spec = config.spec;
  constexpr int k = spec.fixed_k, width = config.out_width;
  static_assert(k >= 0 && k <= max_k && columns % width == 0);
  using T = Accumulator<spec.input>;

  const Layout& layout = args.layout;
  const Operands<spec> operands{buffers, layout};
  const BlockPlace block = place_of_block<false>(args.grid);
  const int64 first_row = int64{block.tile_m} * config.tile_m();
  const int own_row = threadIdx.x / config.threads_n;
  auto* out = operands.out({block.batch, first_row + own_row, 0});
  // The host makes sure that all of a thread's rows have the same skew.
  const int skew = config.is_skewed ? reinterpret_cast<uint64>(out) / sizeof(*out) % width : 0;
  const int64 first_column =
      int64{block.tile_n} * config.tile_n() + threadIdx.x % config.threads_n * width - skew;
  const int rows = extent_within(first_row, layout.m, config.tile_m());
  const auto offset_of = [](int j) { return j / width * (config.threads_n * width) + j % width; };
  const auto column_of = [&](int j) {
    const int64 column = min_of(first_column + offset_of(j), layout.n - 1);
    return config.is_skewed && j < width ? max_of(column, int64{0}) : column;
  };
  uint32 existing = 0;  // a bit for each column, or the loop would compare 64-bit numbers for each store
#pragma unroll
  for (int j = 0; j < columns; ++j) existing |= column_of(j) == first_column + offset_of(j) ? 1U << j : 0;
  const auto exist = [&](int j, int count) { return (~existing >> j & ((1U << count) - 1)) == 0; };

  T b[columns][max_of(k, 1)];
  T* a = reinterpret_cast<T*>(ptx::shared_memory());
  if constexpr (k > 0) {
    const Rows<spec> a_rows = operands.a(block.batch), b_rows = operands.b(block.batch);
#pragma unroll
    for (int i = 0; i < columns * k; ++i) b[i / k][i % k] = b_rows.coordinate(column_of(i / k), i % k);
    for (int i = threadIdx.x; i < rows * k; i += config.threads())
      a[i] = a_rows.coordinate(first_row + i / k, i % k);
    __syncthreads();
  }
  if (first_column >= layout.n) return;

  const int64 column_stride = width > 1 ? 1 : layout.out.column;
  int row = own_row;
  bool is_sound = true;
  out += first_column * column_stride;
#pragma unroll 1
  for (; row < rows; row += config.threads_m, out += config.threads_m * layout.out.row) {
    Total<T> totals[columns];
#pragma unroll
    for (int j = 0; j < columns; ++j) {
      totals[j] = Formula<spec.metric, T>::start();
#pragma unroll
      for (int c = 0; c < k; ++c) totals[j] = operands.add(totals[j], a[row * k + c], b[j][c]);
    }
    const auto results = unchecked_results<spec.metric>(totals, buffers, layout, [&](int j) {
      return Pair{block.batch, first_row + row, column_of(j)};
    });
    is_sound &= are_sound<spec.metric>(totals, results);
#pragma unroll
    for (int j = 0; j < columns; j += width) {
      if (j > 0 && first_column + offset_of(j) >= layout.n) break;
      Vector<Element<spec.output>, width> chunk;
#pragma unroll
      for (int e = 0; e < width; ++e) chunk[e] = convert<Element<spec.output>>(results[j + e]);
      if (!config.is_skewed || exist(j, width)) {
        store_vector(out + offset_of(j) * column_stride, chunk);
        continue;
      }
#pragma unroll
      for (int e = 0; e < width; ++e) {
        if (exist(j + e, 1)) out[offset_of(j + e)] = chunk[e];
      }
    }
  }
  if (__builtin_expect(is_sound, true)) return;

  // A call in the loop above would cost it up to half as many registers again, so this thread starts over.
  const Rows<spec> b_rows = operands.b(block.batch);
#pragma unroll 1
  for (row = own_row; row < rows; row += config.threads_m) {
#pragma unroll 1
    for (int j = 0; j < columns; ++j) {
      if (!exist(j, 1)) continue;
      const Pair pair{block.batch, first_row + row, column_of(j)};
      Total<T> total = Formula<spec.metric, T>::start();
#pragma unroll 1
      for (int c = 0; c < k; ++c)
        total = operands.add(total, a[row * k + c], b_rows.coordinate(pair.column, c));
      *operands.out(pair) = convert<Element<spec.output>>(operands.result(total, pair));
    }
  }
}

}  // namespace shapetune::kernels::pairwise_points
