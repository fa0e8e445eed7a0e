// The chain rule, from the gradient of a row's prepared coordinates to that of the row.
#pragma once

#include "pairwise/formula.cuh"
#include "sums/arrays.cuh"
#include "sums/join.h"

namespace shapetune::kernels::sums_chain {

/// Every lane of a warp calls it. `number` counts the rows through the whole batch, and may be past the last.
template <MetricKind kind, class T>
ST_DEVICE void carry_back(const Buffers& buffers, const Args& args, const Set& set, int64 number, int lane) {
  const Layout& layout = args.layout;
  const int lanes = static_cast<int>(args.lanes);
  const int64 batch = min_of(number / set.rows, layout.batch - 1), row = number % set.rows;
  const int64 k = number < layout.batch * set.rows ? layout.k : 0;
  const Matrix<T> points(buffers, layout, set.points, batch), out(buffers, layout, set.gradient, batch);
  const T* const staged = in_workspace<T>(buffers, set.staged) + number * layout.k;
  RowScale<T> scale{};
  if (normalises(kind))
    scale = scales<T>(buffers, layout)[first_summary(layout, set.points.slot == slot_a, batch) + row];

  const auto for_each_coordinate = [&](const auto& use) {
#pragma unroll 1
    for (int64 first = lane; first < k; first += run_length * lanes) {
      const int depth = extent_within(first, k, run_length * lanes);
      const auto step = [&](int e) {
        return Step{0, static_cast<uint32>(e * lanes < depth ? e * lanes : 0)};
      };
      T x[run_length], inner[run_length];
#pragma unroll
      for (int e = 0; e < run_length; ++e) inner[e] = staged[first + step(e).columns];
      points.gather(x, 0, row, first, step);
#pragma unroll
      for (int e = 0; e < run_length && e * lanes < depth; ++e)
        use(first + e * lanes, prepared<kind>(x[e], &scale), inner[e]);
    }
  };
  if constexpr (kind == MetricKind::hellinger) {
    for_each_coordinate([&](int64 c, T x, T inner) { out.store(row, c, x == 0 ? 0 : inner / (2 * x)); });
  } else {
    // A normalised row does not change when the row is stretched, so that part of the gradient is removed.
    T along = 0;
    for_each_coordinate([&](int64, T x, T inner) { along = fma(x, inner, along); });
    for (int gap = lanes / 2; gap > 0; gap /= 2) along += __shfl_xor_sync(all_lanes, along, gap);
    for_each_coordinate([&](int64 c, T x, T inner) {
      const T across =
          kind == MetricKind::jensen_shannon ? (x == 0 ? 0 : inner - along) : fma(-x, along, inner);
      // A row that cannot be normalised still has no gradient if it is in no pair.
      out.store(row, c, x != x && inner == 0 ? 0 : across / scale.divisor * scale.factor);
    });
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  using T = Element<config.accumulator>;
  using enum MetricKind;
  const bool is_second = blockIdx.x >= args.first_blocks;
  const Set& set = args.sets[is_second ? 1 : 0];
  const auto lanes = static_cast<uint32>(args.lanes);
  const int64 number =
      (blockIdx.x - (is_second ? args.first_blocks : 0)) * (threads / lanes) + threadIdx.x / lanes;
  const int lane = threadIdx.x % lanes;
  if (args.layout.metric == cosine) return carry_back<cosine, T>(buffers, args, set, number, lane);
  if (args.layout.metric == correlation) return carry_back<correlation, T>(buffers, args, set, number, lane);
  if (args.layout.metric == hellinger) return carry_back<hellinger, T>(buffers, args, set, number, lane);
  carry_back<jensen_shannon, T>(buffers, args, set, number, lane);
}

}  // namespace shapetune::kernels::sums_chain
