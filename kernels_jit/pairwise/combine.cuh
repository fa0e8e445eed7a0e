// Joins the partial Totals of blocks that shared k, in a fixed order, and writes the results.
#pragma once

#include "pairwise/operands.cuh"
#include "pairwise/tiling.h"

namespace shapetune::kernels::pairwise_combine {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Accumulator<config.spec.input>;
  const Layout& layout = args.layout;
  const Operands<config.spec> operands{buffers, layout};
  const int64 pairs = layout.batch * layout.m * layout.n;
  const int64 index = int64{blockIdx.x} * (threads / config.lanes) + threadIdx.x / config.lanes;
  const int lane = threadIdx.x % config.lanes;

  Total<T> total = Formula<config.spec.metric, T>::start();
#pragma unroll 4
  for (int64 split = lane; split < (index < pairs ? args.grid.splits : 0); split += config.lanes) {
    total = operands.reduce(total, operands.template partials<Total<T>>()[split * pairs + index]);
  }
  for (int gap = config.lanes / 2; gap > 0; gap /= 2) {
    total = operands.reduce(
        total, {__shfl_xor_sync(all_lanes, total.value, gap), __shfl_xor_sync(all_lanes, total.other, gap)});
  }
  if (index >= pairs || lane != 0) return;
  const int64 band = index / layout.n;
  const Pair pair{band / layout.m, band % layout.m, index % layout.n};
  *operands.out(pair) = convert<Element<config.spec.output>>(operands.result(total, pair));
}

}  // namespace shapetune::kernels::pairwise_combine
