// The chain rule, from the gradient of a row's prepared coordinates to that of the row. A warp takes a row.
#pragma once

#include "sums/arrays.cuh"
#include "sums/join.h"
#include "sums/measure.cuh"

namespace shapetune::kernels::sums_chain {

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  const Layout& layout = args.layout;
  const int64 number = (int64{blockIdx.x} * threads + threadIdx.x) / warp_size;
  const int64 batch = number / args.output.rows, row = number % args.output.rows;
  if (batch >= layout.batch) return;
  const Measure<Variant{config.accumulator}> measure{buffers, layout, batch, args.points.slot == slot_a};
  const Matrix<T> points(buffers, layout, args.points, batch), out(buffers, layout, args.output.array, batch);
  const T* const inner = in_workspace<T>(buffers, args.output.staged) + number * layout.k;
  const auto coordinate = [&](int64 c) { return measure.prepare(points.at(row, c), true, row); };

  // A normalised row does not change when the row is stretched, so that part of the gradient is removed.
  T along = 0;
  for (int64 c = threadIdx.x % warp_size; c < layout.k; c += warp_size)
    along = fma(coordinate(c), inner[c], along);
  for (int gap = warp_size / 2; gap > 0; gap /= 2) along += __shfl_xor_sync(all_lanes, along, gap);

  for (int64 c = threadIdx.x % warp_size; c < layout.k; c += warp_size) {
    const T x = coordinate(c);
    if (layout.metric == MetricKind::hellinger) {
      out.store(row, c, x == 0 ? 0 : inner[c] / (2 * x));
      continue;
    }
    const bool is_distribution = layout.metric == MetricKind::jensen_shannon;
    const T across = is_distribution ? (x == 0 ? 0 : inner[c] - along) : fma(-x, along, inner[c]);
    const RowScale<T>* scale = measure.scale_of(true, row);
    out.store(row, c, across / scale->divisor * scale->factor);
  }
}

}  // namespace shapetune::kernels::sums_chain
