// One pair to a thread, for the whole matrix or for a search. A warp takes a row of `a` and 32 rows of `b`.
#pragma once

#include "pairwise/finish.cuh"
#include "pairwise/general.h"
#include "pairwise/long_lists.cuh"
#include "pairwise/nearest.h"
#include "pairwise/with_metric.cuh"

namespace shapetune::kernels::pairwise_general {

/// Fills `count` rows of a tile with prepared coordinates. Rows past the last repeat it.
template <MetricSet metrics, class T>
ST_DEVICE void load_tile(T* tile, int count, const Buffers& buffers, const Layout& layout, bool of_a,
                         int64 batch_start, const Pair& corner, int64 first_k) {
  const Strides& strides = of_a ? layout.a : layout.b;
  const int lane = threadIdx.x % warp_size;
  if (first_k + lane >= layout.k) return;
#pragma unroll 1
  for (int r = threadIdx.x / warp_size; r < count; r += tile_m) {
    const int64 row = of_a ? min_of(corner.row + r, layout.m - 1) : min_of(corner.column + r, layout.n - 1);
    T x = load_as<T>(of_a ? buffers[slot_a] : buffers[slot_b], layout.input,
                     batch_start + row * strides.row + (first_k + lane) * strides.column);
    if (prepares(layout.metric)) {
      const RowScale<T>* scale = scales<T>(buffers, layout) + first_summary(layout, of_a, corner.batch) + row;
      with_metric<metrics>(layout.metric,
                           [&](auto metric) { x = prepared<decltype(metric)::kind>(x, scale); });
    }
    tile[r * pitch + lane] = x;
  }
}

/// The result of this thread's pair in the tile that starts at `corner`.
template <MetricSet metrics, class T>
ST_DEVICE T result_in_tile(const Buffers& buffers, const Layout& layout, const Pair& corner) {
  T* a_tile = reinterpret_cast<T*>(ptx::shared_memory());
  T* b_tile = a_tile + tile_m * pitch;
  const int warp = threadIdx.x / warp_size, lane = threadIdx.x % warp_size;
  const int64 a_start = batch_offset<true>(layout, layout.a, corner.batch);
  const int64 b_start = batch_offset<true>(layout, layout.b, corner.batch);

  Total<T> total;
  with_metric<metrics>(layout.metric,
                       [&](auto metric) { total = Formula<decltype(metric)::kind, T>::start(); });
  for (int64 first_k = 0; first_k < layout.k && reads_coordinates(layout.metric); first_k += tile_k) {
    __syncthreads();  // the last tile has been read
    load_tile<metrics>(a_tile, tile_m, buffers, layout, true, a_start, corner, first_k);
    load_tile<metrics>(b_tile, tile_n, buffers, layout, false, b_start, corner, first_k);
    __syncthreads();
    const int depth = extent_within(first_k, layout.k, tile_k);
    with_metric<metrics>(layout.metric, [&](auto metric) {
#pragma unroll 1
      for (int c = 0; c < depth; ++c) {
        total = added<decltype(metric)::kind>(total, a_tile[warp * pitch + c], b_tile[lane * pitch + c],
                                              static_cast<T>(layout.p));
      }
    });
  }
  const Pair pair{corner.batch, min_of(corner.row + warp, layout.m - 1),
                  min_of(corner.column + lane, layout.n - 1)};
  T result;
  with_metric<metrics>(layout.metric, [&](auto metric) {
    result = result_of<decltype(metric)::kind>(total, buffers, layout, pair);
  });
  return result;
}

/// Joins the partial Totals of prebuilt blocks that shared k, a warp to each pair, and writes the results.
template <MetricSet metrics, class T>
ST_DEVICE void combine(const Buffers& buffers, const Args& args) {
  const Layout& layout = args.layout;
  const int64 index = int64{blockIdx.x} * tile_m + threadIdx.x / warp_size, band = index / layout.n;
  if (band >= layout.batch * layout.m) return;
  const Pair pair{band / layout.m, band % layout.m, index % layout.n};
  T result;
  with_metric<metrics>(layout.metric, [&](auto metric) {
    constexpr MetricKind kind = decltype(metric)::kind;
    result =
        result_of<kind>(joined_partials<kind, T, warp_size, 1>(buffers, args, index), buffers, layout, pair);
  });
  if (threadIdx.x % warp_size != 0) return;
  const int64 start = batch_offset<true>(layout, layout.out, pair.batch);
  store_as(buffers[slot_out], layout.output,
           start + pair.row * layout.out.row + pair.column * layout.out.column, result);
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  // One kernel does both, since most of its code is the metrics' finishes, which are slow to compile.
  if (args.grid.splits > 1) return combine<config.metrics, T>(buffers, args);
  const Layout& layout = args.layout;
  const int warp = threadIdx.x / warp_size, lane = threadIdx.x % warp_size;
  // In a search, one block takes all of a row's columns.
  const int64 span = layout.count > 0 ? layout.n : tile_n;
  const int64 tiles_m = ceil_div(layout.m, tile_m), spans = ceil_div(layout.n, span);
  const bool is_long = layout.count > max_short_list;
  auto* const list = partials<Neighbour<T, int64>>(buffers, layout, layout.metric) +
                     (is_long ? (int64{blockIdx.x} * tile_m + warp) * layout.count : 0);

  for (int64 task = blockIdx.x; task < layout.batch * tiles_m * spans; task += gridDim.x) {
    const int64 band = task / spans, first_column = task % spans * span;
    Pair corner{band / tiles_m, band % tiles_m * tile_m, first_column};
    const int64 row = corner.row + warp;
    Neighbour<T, int64> mine;
    if (is_long) clear_list(list, layout.count);
    for (; corner.column < first_column + span; corner.column += tile_n) {
      const T result = result_in_tile<config.metrics, T>(buffers, layout, corner);
      const int64 column = corner.column + lane;
      if (layout.count > 0) {
        const Neighbour<T, int64> candidate{
            column < layout.n ? ranked(result, layout.largest) : not_a_number<T>(), column};
        is_long ? offer_to_list(list, layout.count, candidate) : offer(mine, candidate, layout.count);
      } else if (row < layout.m && column < layout.n) {
        const int64 start = batch_offset<true>(layout, layout.out, corner.batch);
        store_as(buffers[slot_out], layout.output, start + row * layout.out.row + column * layout.out.column,
                 result);
      }
    }
    if (layout.count == 0 || row >= layout.m) continue;
    is_long ? store_list(list, buffers, layout, corner.batch, row)
            : store_neighbours(mine, buffers, layout, corner.batch, row);
  }
}

}  // namespace shapetune::kernels::pairwise_general
