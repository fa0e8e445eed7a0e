// Joins the lists that several blocks made for a query, a warp to each query, and writes the outputs.
#pragma once

#include "pairwise/nearest.h"
#include "pairwise/neighbours.cuh"
#include "pairwise/operands.cuh"

namespace shapetune::kernels::pairwise_nearest_merge {

/// From a list of the best runs to a list of the best rows in them.
template <Spec spec, class T>
ST_DEVICE Neighbour<T> search_runs(Neighbour<T> runs, const Operands<spec>& operands, int64 batch,
                                   int64 row) {
  const Layout& layout = operands.layout;
  const Rows<spec> a = operands.a(batch), b = operands.b(batch);
  // Runs were ranked by their sums of powers. If one of the best left the type's range, that order says
  // nothing, and every run is searched.
  bool ranked = true;
  if constexpr (is_root(spec.metric)) {
    const Total<T> sum[] = {{-runs.value}};
    const bool listed = static_cast<int>(threadIdx.x % warp_size) < layout.count && runs.value == runs.value;
    ranked = __ballot_sync(all_lanes, listed && !are_ordinary(sum)) == 0;
  }
  Neighbour<T> mine;
  for (int place = 0; place < (ranked ? layout.count : ceil_div(layout.n, run_length)); ++place) {
    const Neighbour<T> run = ranked ? from_lane(runs, place) : Neighbour<T>{0, place * run_length};
    if (run.value != run.value) break;
    const int64 column = int64{run.index} + threadIdx.x % warp_size;
    Neighbour<T> candidate;
    if (column < layout.n) {
      Total<T> total = Formula<spec.metric, T>::start();
#pragma unroll 4
      for (int c = 0; c < spec.fixed_k; ++c)
        total = operands.add(total, a.coordinate(row, c), b.coordinate(column, c));
      candidate = {operands.result(total, {batch, row, column}), static_cast<int>(column)};
    }
    offer(mine, candidate, layout.count);
  }
  return mine;
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.spec.input>;
  const Layout& layout = args.layout;
  const Operands<config.spec> operands{buffers, layout};
  const int64 query = int64{blockIdx.x} * (threads / warp_size) + threadIdx.x / warp_size;
  if (query >= layout.batch * layout.m) return;

  constexpr int in_flight = 4;
  const int64 listed = args.grid.splits * layout.count;
  const Neighbour<T>* lists = operands.template partials<Neighbour<T>>() + query * listed;
  Neighbour<T> mine;
  for (int64 first = 0; first < listed; first += in_flight * warp_size) {
    Neighbour<T> candidates[in_flight];
#pragma unroll
    for (int i = 0; i < in_flight; ++i) {
      const int64 place = first + i * warp_size + threadIdx.x % warp_size;
      if (place < listed) candidates[i] = lists[place];
    }
#pragma unroll
    for (int i = 0; i < in_flight; ++i) offer(mine, candidates[i], layout.count);
  }

  const int64 batch = layout.batch == 1 ? 0 : query / layout.m, row = query - batch * layout.m;
  if constexpr (config.of_runs) mine = search_runs(mine, operands, batch, row);
  store_neighbours(mine, buffers, layout, batch, row);
}

}  // namespace shapetune::kernels::pairwise_nearest_merge
