// A vendor's product may overflow on the way to a result that is in range. That takes a huge coordinate, so
// this looks for rows that have one, and computes their results again.
#pragma once

#include "pairwise/mend_dot.h"
#include "pairwise/recompute.cuh"

namespace shapetune::kernels::pairwise_mend_dot {

template <int width, class T, class In>
ST_DEVICE T largest_of(const In* row, int64 stride, const Args& args) {
  T largest = 0;
#pragma unroll 4
  for (int64 c = (threadIdx.x & (args.lanes - 1)) * width; c < args.layout.k; c += args.lanes * width) {
    const Vector<In, width> chunk = load_vector<width>(row + c * stride);
#pragma unroll
    for (int e = 0; e < width; ++e) largest = fmax(largest, fabs(convert<T>(chunk[e])));
  }
  for (int gap = args.lanes / 2; gap > 0; gap /= 2)
    largest = fmax(largest, __shfl_xor_sync(all_lanes, largest, gap));
  return largest;
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using In = Element<config.input>;
  using T = Accumulator<config.input>;
  const Layout& layout = args.layout;
  const int64 in_entry = layout.m + layout.n, rows = layout.batch * in_entry;
  const int64 wanted = (int64{blockIdx.x} * threads + threadIdx.x) >> (__ffs(args.lanes) - 1);
  const int64 number = min_of(wanted, rows - 1), entry = layout.batch == 1 ? 0 : number / in_entry;
  const bool of_a = number - entry * in_entry < layout.m;
  const int64 own = number - entry * in_entry - (of_a ? 0 : layout.m);
  const Strides& strides = of_a ? layout.a : layout.b;
  const In* const row = static_cast<const In*>(buffers[of_a ? slot_a : slot_b]) +
                        batch_offset<true>(layout, strides, entry) + own * strides.row;
  const T largest = args.width > 1 ? largest_of<vector_bytes / sizeof(In), T>(row, 1, args)
                                   : largest_of<1, T>(row, strides.column, args);

  constexpr T huge = sizeof(T) == 4 ? 0x1p48 : 0x1p496;  // 2^31 products of lesser ones fit
  if (largest < huge || largest == infinity<T>() || wanted >= rows) return;
  const int64 start = batch_offset<true>(layout, layout.out, entry);
  for (int64 other = threadIdx.x & (args.lanes - 1); other < (of_a ? layout.n : layout.m);
       other += args.lanes) {
    const int64 i = of_a ? own : other, j = of_a ? other : own;
    const T result = recomputed<MetricKind::dot>(not_a_number<T>(), buffers, layout, entry, i, j);
    if (result == result)
      store_as(buffers[slot_out], layout.output, start + i * layout.out.row + j * layout.out.column, result);
  }
}

}  // namespace shapetune::kernels::pairwise_mend_dot
