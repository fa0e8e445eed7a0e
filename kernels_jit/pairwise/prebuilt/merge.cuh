// pairwise_nearest_merge for the prebuilt searches, with any type, metric and k.
#pragma once

#include "pairwise/long_lists.cuh"
#include "pairwise/prebuilt/coordinates.cuh"
#include "pairwise/prebuilt/points.h"
#include "pairwise/runs.cuh"

namespace shapetune::kernels::pairwise_prebuilt_merge {

/// The warp keeps its query in shared memory.
ST_DEVICE Neighbour<float> best_in_runs(Neighbour<float> runs, const Buffers& buffers, const Layout& layout,
                                        int64 batch, int64 row) {
  using pairwise_prebuilt_points::max_k;
  using pairwise_prebuilt_points::metrics;
  const int k = static_cast<int>(layout.k);
  float* const query = reinterpret_cast<float*>(ptx::shared_memory()) + threadIdx.x / warp_size * max_k;
  if (threadIdx.x % warp_size == 0)
    Coordinates<metrics, float>(buffers, layout, true, batch).for_each(row, k, [&](int c, float x) {
      query[c] = x;
    });
  __syncwarp();
  const Coordinates<metrics, float> b(buffers, layout, false, batch);
  return search_runs(runs, layout, is_root(layout.metric), [&](int64 column) {
    Total<float> negated{0};
    b.for_each(column, k,
               [&](int c, float y) { negated = added<MetricKind::l2>(negated, query[c], y, 0.0F); });
    float result;
    with_metric<metrics>(layout.metric, [&](auto metric) {
      constexpr MetricKind kind = decltype(metric)::kind;
      result = result_of<kind>(is_root(kind) ? negated : Total<float>{fabs(negated.value), 0}, buffers,
                               layout, {batch, row, column});
    });
    return result;
  });
}

template <class T>
ST_DEVICE const Neighbour<T>* joined_long_lists(const Neighbour<T>* lists, const pairwise::Args& args,
                                                int64 query) {
  constexpr int in_flight = 4;
  const int count = args.layout.count, splits = static_cast<int>(args.grid.splits);
  Neighbour<T>* const list =
      reinterpret_cast<Neighbour<T>*>(ptx::shared_memory()) + threadIdx.x / warp_size * count;
  clear_list(list, count);
  // The best of every list come first, so that few of the others enter.
  for (int first = 0; first < splits * count; first += in_flight * warp_size) {
    Neighbour<T> candidates[in_flight];
#pragma unroll
    for (int i = 0; i < in_flight; ++i) {
      const int number = first + i * warp_size + threadIdx.x % warp_size;
      if (number < splits * count)
        candidates[i] = lists[(query * splits + number % splits) * count + number / splits];
    }
#pragma unroll
    for (int i = 0; i < in_flight; ++i) offer_to_list(list, count, candidates[i]);
  }
  return list;
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  const Layout& layout = args.lists.layout;
  const int64 query =
      int64{blockIdx.x} * (pairwise_nearest_merge::threads / warp_size) + threadIdx.x / warp_size;
  if (query >= layout.batch * layout.m) return;
  if (args.doubts != all_in_doubt && static_cast<const uint8*>(buffers.workspace)[args.doubts + query] == 0)
    return;
  const int64 batch = layout.batch == 1 ? 0 : query / layout.m, row = query - batch * layout.m;
  const Neighbour<T>* const lists = partials<Neighbour<T>>(buffers, layout, layout.metric);
  if (!config.of_runs && layout.count > max_short_list)
    return store_list(joined_long_lists(lists, args.lists, query), buffers, layout, batch, row);
  Neighbour<T> mine = joined_lists(lists, args.lists, query);
  if constexpr (config.of_runs) mine = best_in_runs(mine, buffers, layout, batch, row);
  store_neighbours(mine, buffers, layout, batch, row);
}

}  // namespace shapetune::kernels::pairwise_prebuilt_merge
