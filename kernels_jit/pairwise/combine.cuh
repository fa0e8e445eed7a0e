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

  const Total<T> total = joined_partials<config.spec.metric, T, config.lanes, 8>(buffers, args, index);
  if (index >= pairs || lane != 0) return;
  const int64 band = index / layout.n;
  const Pair pair{band / layout.m, band % layout.m, index % layout.n};
  *operands.out(pair) = convert<Element<config.spec.output>>(operands.result(total, pair));
}

}  // namespace shapetune::kernels::pairwise_combine
