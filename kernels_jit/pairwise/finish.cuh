// Turns Totals into results, and recomputes in f64 the few whose sum of powers left the range of f32.
#pragma once

#include "pairwise/addressing.cuh"
#include "pairwise/formula.cuh"
#include "ptx/square_root.cuh"

namespace shapetune::kernels::pairwise {

struct Pair {
  int64 batch;
  int64 row;     // of a
  int64 column;  // of the output: a row of b
};

/// Whether each is 0, or finite and so far above the subnormals that no term of it lost digits that matter.
template <int count>
ST_DEVICE bool are_ordinary(const Total<float> (&sums)[count]) {
  uint32 least = ~0U, greatest = 0;
#pragma unroll
  for (int e = 0; e < count; ++e) {
    least = min_of(least, __float_as_uint(sums[e].value) - 1);  // a zero wraps round
    greatest = max_of(greatest, __float_as_uint(sums[e].value));
  }
  return least >= __float_as_uint(0x1p-100F) && greatest < __float_as_uint(infinity<float>());
}

/// Out of line, as it is rare.
template <MetricKind kind>
__device__ __attribute__((noinline)) float root_in_f64(const Buffers& buffers, const Layout& layout,
                                                       int64 batch, int64 row, int64 column) {
  using Wide = Formula<kind, double>;
  const int64 a = batch_offset<true>(layout, layout.a, batch) + row * layout.a.row;
  const int64 b = batch_offset<true>(layout, layout.b, batch) + column * layout.b.row;
  double sum = 0;
#pragma unroll 1
  for (int64 c = 0; c < layout.k; ++c) {
    sum += Wide::map(load_as<float>(buffers[slot_a], layout.input, a + c * layout.a.column),
                     load_as<float>(buffers[slot_b], layout.input, b + c * layout.b.column))
               .value;
  }
  return static_cast<float>(Wide::finish({sum}, {}));
}

/// The results of several Totals. `pair_of(index)` says whose each one is.
template <MetricKind kind, class T, int count, class PairOf>
ST_DEVICE Vector<T, count> results_of(const Total<T> (&totals)[count], const Buffers& buffers,
                                      const Layout& layout, PairOf pair_of) {
  Vector<T, count> results;
#pragma unroll
  for (int e = 0; e < count; ++e) {
    Context<T> context{static_cast<T>(layout.p), static_cast<T>(layout.k), 0, 0};
    if constexpr (summary_of(kind) != SummaryKind::none) {
      const Pair pair = pair_of(e);
      context.statistic_a = row_statistics(buffers)[first_summary(layout, true, pair.batch) + pair.row];
      context.statistic_b = row_statistics(buffers)[first_summary(layout, false, pair.batch) + pair.column];
    }
    if constexpr (kind == MetricKind::l2 && same_type<T, float>) {
      results[e] = ptx::sqrt_of_ordinary(totals[e].value);
    } else {
      results[e] = Formula<kind, T>::finish(totals[e], context);
    }
  }
  if constexpr (root_of(kind) != 0 && same_type<T, float>) {
    // One branch for all: with a short k, the roots cost as much as the sums.
    if (__builtin_expect(are_ordinary(totals), true)) return results;
#pragma unroll 1
    for (int e = 0; e < count; ++e) {
      // Registers cannot be indexed at run time, hence the selections.
      Total<float> sum[1] = {totals[0]};
#pragma unroll
      for (int i = 1; i < count; ++i) sum[0].value = i == e ? totals[i].value : sum[0].value;
      if (are_ordinary(sum) || sum[0].value != sum[0].value) continue;
      const Pair pair = pair_of(e);
      const float root = root_in_f64<kind>(buffers, layout, pair.batch, pair.row, pair.column);
#pragma unroll
      for (int i = 0; i < count; ++i) results[i] = i == e ? root : results[i];
    }
  }
  return results;
}

template <MetricKind kind, class T>
ST_DEVICE T result_of(Total<T> total, const Buffers& buffers, const Layout& layout, const Pair& pair) {
  const Total<T> totals[] = {total};
  return results_of<kind>(totals, buffers, layout, [&](int) { return pair; })[0];
}

}  // namespace shapetune::kernels::pairwise
