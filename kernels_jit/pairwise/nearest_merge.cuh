// Joins the lists that several blocks made for a query, a warp to each query, and writes the outputs.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/runs.cuh"

namespace shapetune::kernels::pairwise_nearest_merge {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.spec.input>;
  const Layout& layout = args.layout;
  const Operands<config.spec> operands{buffers, layout};
  const int64 query = int64{blockIdx.x} * (threads / warp_size) + threadIdx.x / warp_size;
  if (query >= layout.batch * layout.m) return;

  Neighbour<T> mine = joined_lists(operands.template partials<Neighbour<T>>(), args, query);
  const int64 batch = layout.batch == 1 ? 0 : query / layout.m, row = query - batch * layout.m;
  if constexpr (config.of_runs) {
    const Rows<config.spec> a = operands.a(batch), b = operands.b(batch);
    mine = search_runs(mine, layout, is_root(config.spec.metric), [&](int64 column) {
      Total<T> total = Formula<config.spec.metric, T>::start();
#pragma unroll 4
      for (int c = 0; c < config.spec.fixed_k; ++c)
        total = operands.add(total, a.coordinate(row, c), b.coordinate(column, c));
      return operands.result(total, {batch, row, column});
    });
  }
  store_neighbours(mine, buffers, layout, batch, row);
}

}  // namespace shapetune::kernels::pairwise_nearest_merge
