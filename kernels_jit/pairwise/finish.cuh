// Turns Totals into results, and finds the few whose sums left the accumulator's range.
#pragma once

#include "pairwise/recompute.cuh"
#include "ptx/square_root.cuh"

namespace shapetune::kernels::pairwise {

struct Pair {
  int64 batch;
  int64 row;     // of a
  int64 column;  // of the output: a row of b
};

/// The sign, the exponent and the first digits.
ST_DEVICE uint32 leading_bits(float x) { return __float_as_uint(x); }
ST_DEVICE uint32 leading_bits(double x) { return static_cast<uint64>(__double_as_longlong(x)) >> 32; }

/// Whether each NegatedSum is exactly 0, or finite and so far above the subnormals that no term of it lost
/// digits that matter.
template <class T, int count>
ST_DEVICE bool are_ordinary(const Total<T> (&sums)[count]) {
  constexpr T tiny = sizeof(T) == 4 ? 0x1p-100 : 0x1p-960;
  uint32 least = ~0U, greatest = 0;
#pragma unroll
  for (int e = 0; e < count; ++e) {
    least = min_of(least, leading_bits(sums[e].value) - 1);  // +0 wraps round
    greatest = max_of(greatest, leading_bits(sums[e].value));
  }
  return least >= leading_bits(-tiny) && greatest < leading_bits(-infinity<T>());
}

/// The results of several Totals, which hold if `are_sound`. `pair_of(index)` says whose each one is.
template <MetricKind kind, class T, int count, class PairOf>
ST_DEVICE Vector<T, count> unchecked_results(const Total<T> (&totals)[count], const Buffers& buffers,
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
    if constexpr (kind == MetricKind::l2) {
      results[e] = ptx::sqrt_of_ordinary(fabs(totals[e].value));
    } else {
      results[e] = Formula<kind, T>::finish(totals[e], context);
    }
  }
  return results;
}

/// Whether no sum left the range. One answer for all: with a short k, the results cost as much as the sums.
template <MetricKind kind, class T, int count>
ST_DEVICE bool are_sound(const Total<T> (&totals)[count], const Vector<T, count>& results) {
  if constexpr (is_root(kind)) return are_ordinary(totals);
  if constexpr (!may_overflow<kind, T>) return true;
  T zero = 0;  // or NaN, after anything that is not finite
#pragma unroll
  for (int e = 0; e < count; ++e)
    zero = fma(kind == MetricKind::bray_curtis ? totals[e].value + totals[e].other : results[e], T{0}, zero);
  return zero == 0;
}

/// The same results, with those that are not sound recomputed.
template <MetricKind kind, class T, int count, class PairOf>
ST_DEVICE Vector<T, count> results_of(const Total<T> (&totals)[count], const Buffers& buffers,
                                      const Layout& layout, PairOf pair_of) {
  Vector<T, count> results = unchecked_results<kind>(totals, buffers, layout, pair_of);
  if constexpr (is_root(kind) || may_overflow<kind, T>) {
    if (__builtin_expect(are_sound<kind>(totals, results), true)) return results;
    static_assert(count <= 32);
    uint32 unsound = 0;
#pragma unroll
    for (int e = 0; e < count; ++e) {
      const Total<T> sum[] = {totals[e]};
      Vector<T, 1> result;
      result[0] = results[e];
      const bool has_nan_term = is_root(kind) && sum[0].value != sum[0].value;
      unsound |= has_nan_term || are_sound<kind>(sum, result) ? 0 : 1U << e;
    }
#pragma unroll 1
    for (; unsound != 0; unsound &= unsound - 1) {
      // Registers cannot be indexed at run time, hence the selections.
      const int e = __ffs(static_cast<int>(unsound)) - 1;
      T result = results[0];
#pragma unroll
      for (int i = 1; i < count; ++i) result = i == e ? results[i] : result;
      const Pair pair = pair_of(e);
      result = recomputed<kind>(is_root(kind) ? infinity<T>() : result, buffers, layout, pair.batch, pair.row,
                                pair.column);
#pragma unroll
      for (int i = 0; i < count; ++i) results[i] = i == e ? result : results[i];
    }
  }
  return results;
}

template <MetricKind kind, class T>
ST_DEVICE T result_of(Total<T> total, const Buffers& buffers, const Layout& layout, const Pair& pair) {
  const Total<T> totals[] = {total};
  return results_of<kind>(totals, buffers, layout, [&](int) { return pair; })[0];
}

/// One pair's partial Totals from blocks that shared k, joined in a fixed order by so many neighbouring
/// lanes. Whole warps call it, with any `index` from the number of pairs on for none.
template <MetricKind kind, class T, int lanes, int unroll>
ST_DEVICE Total<T> joined_partials(const Buffers& buffers, const Args& args, int64 index) {
  const Layout& layout = args.layout;
  const int64 pairs = layout.batch * layout.m * layout.n;
  const auto p = static_cast<T>(layout.p);
  Total<T> total = Formula<kind, T>::start();
#pragma unroll unroll
  for (int64 split = threadIdx.x % lanes; split < (index < pairs ? args.grid.splits : 0); split += lanes)
    total =
        Formula<kind, T>::reduce(total, partials<Total<T>>(buffers, layout, kind)[split * pairs + index], p);
#pragma unroll unroll
  for (int gap = lanes / 2; gap > 0; gap /= 2) {
    total = Formula<kind, T>::reduce(
        total, {__shfl_xor_sync(all_lanes, total.value, gap), __shfl_xor_sync(all_lanes, total.other, gap)},
        p);
  }
  return total;
}

}  // namespace shapetune::kernels::pairwise
