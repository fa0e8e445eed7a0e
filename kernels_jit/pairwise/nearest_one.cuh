// pairwise_nearest_merge for many queries that each want one neighbour. A lane finds its query's best run and
// writes its outputs, and in between the whole warp looks through each lane's run.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/runs.cuh"

namespace shapetune::kernels::pairwise_nearest_one {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  constexpr Spec spec = config.spec;
  constexpr int in_flight = spec.fixed_k <= 4 ? 4 : 1;
  using T = Accumulator<spec.input>;
  const Layout& layout = args.layout;
  const Operands<spec> operands{buffers, layout};
  const int lane = threadIdx.x % warp_size, m = static_cast<int>(layout.m);
  const int queries = static_cast<int>(layout.batch) * m, wanted = blockIdx.x * threads + threadIdx.x;
  if (wanted - lane >= queries) return;
  const int query = min_of(wanted, queries - 1), batch = query / m, row = query % m;

  Neighbour<T> best_run, mine;
  for (int split = 0; split < args.grid.splits; ++split) {
    const Neighbour<T> run = operands.template partials<Neighbour<T>>()[query * args.grid.splits + split];
    if (precedes(run, best_run)) best_run = run;
  }
  const auto pair_of = [&](int owner, int64 column) {
    return Pair{__shfl_sync(all_lanes, batch, owner), __shfl_sync(all_lanes, row, owner), column};
  };
  const auto total_of = [&](const Pair& pair) {
    const Rows<spec> a = operands.a(pair.batch), b = operands.b(pair.batch);
    Total<T> total = Formula<spec.metric, T>::start();
#pragma unroll 4
    for (int c = 0; c < spec.fixed_k; ++c)
      total = operands.add(total, a.coordinate(pair.row, c), b.coordinate(pair.column, c));
    return total;
  };

#pragma unroll 1
  for (int first = 0; first < warp_size; first += in_flight) {
    Pair pairs[in_flight];
    Total<T> totals[in_flight];
#pragma unroll
    for (int e = 0; e < in_flight; ++e) {
      const int64 start = __shfl_sync(all_lanes, best_run.index, first + e);
      pairs[e] = pair_of(first + e, min_of(start + lane, layout.n - 1)), totals[e] = total_of(pairs[e]);
    }
#pragma unroll
    for (int e = 0; e < in_flight; ++e) {
      const T result = operands.result(totals[e], pairs[e]);
      T least = result;
#pragma unroll
      for (int gap = warp_size / 2; gap > 0; gap /= 2)
        least = fmin(least, __shfl_xor_sync(all_lanes, least, gap));
      const int winner = max_of(__ffs(static_cast<int>(__ballot_sync(all_lanes, result == least))) - 1, 0);
      const T value = __shfl_sync(all_lanes, result, winner);
      if (lane == first + e) mine = {value, best_run.index + winner};
    }
  }

  if constexpr (is_root(spec.metric)) {
#pragma unroll 1
    for (uint32 owners = __ballot_sync(all_lanes, has_left_range(best_run)); owners != 0;
         owners &= owners - 1) {
      const int owner = __ffs(static_cast<int>(owners)) - 1;
      const Pair own = pair_of(owner, 0);
      const Neighbour<T> found = search_runs(from_lane(best_run, owner), layout, true, [&](int64 column) {
        const Pair pair{own.batch, own.row, column};
        return operands.result(total_of(pair), pair);
      });
      if (const Neighbour<T> nearest = from_lane(found, 0); lane == owner) mine = nearest;
    }
  }
  if (wanted < queries) store_neighbour(mine, buffers, layout, batch, row, 0);
}

}  // namespace shapetune::kernels::pairwise_nearest_one
