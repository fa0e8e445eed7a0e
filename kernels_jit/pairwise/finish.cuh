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

template <class T>
ST_DEVICE RowSummary<T>* summaries_of_a(const Buffers& buffers, const Layout& layout, int64 batch) {
  return static_cast<RowSummary<T>*>(buffers.workspace) + batch * layout.m;
}

template <class T>
ST_DEVICE RowSummary<T>* summaries_of_b(const Buffers& buffers, const Layout& layout, int64 batch) {
  return summaries_of_a<T>(buffers, layout, layout.batch) + batch * layout.n;
}

/// Finite, and so far above the subnormals that no term of it lost digits that matter.
ST_DEVICE bool is_ordinary(float sum) { return sum >= 0x1p-100F && sum < infinity<float>(); }

/// Out of line, as it is rare and would otherwise be repeated for every result of a thread.
template <MetricKind kind>
__device__ __attribute__((noinline)) float root_in_f64(const Buffers& buffers, const Layout& layout,
                                                       int64 batch, int64 row, int64 column) {
  using Wide = Formula<kind, double>;
  const int64 a = batch_offset<true>(layout, layout.a, batch) + row * layout.a.row;
  const int64 b = batch_offset<true>(layout, layout.b, batch) + column * layout.b.row;
  double sum = 0;
#pragma unroll 1
  for (int64 c = 0; c < layout.k; ++c) {
    sum += Wide::map(load_as<float>(buffers.a, layout.input, a + c * layout.a.column),
                     load_as<float>(buffers.b, layout.input, b + c * layout.b.column))
               .value;
  }
  return static_cast<float>(Wide::finish({sum}, {}));
}

template <MetricKind kind, class T>
ST_DEVICE T result_of(Total<T> total, const Buffers& buffers, const Layout& layout, const Pair& pair) {
  Context<T> context{static_cast<T>(layout.p), static_cast<T>(layout.k), 0, 0};
  if constexpr (summary_of(kind) != SummaryKind::none) {
    context.carry_a = summaries_of_a<T>(buffers, layout, pair.batch)[pair.row].carry;
    context.carry_b = summaries_of_b<T>(buffers, layout, pair.batch)[pair.column].carry;
  }
  if constexpr (root_of(kind) != 0 && same_type<T, float>) {
    if (!(total.value > 0)) return total.value;
    if (!is_ordinary(total.value))
      return root_in_f64<kind>(buffers, layout, pair.batch, pair.row, pair.column);
    if constexpr (kind == MetricKind::l2) return ptx::sqrt_of_ordinary(total.value);
  }
  return Formula<kind, T>::finish(total, context);
}

/// The results of several Totals, in the type `Out`. `pair_of(index)` says whose each one is.
template <MetricKind kind, class Out, class T, int count, class PairOf>
ST_DEVICE Vector<Out, count> results_of(const Total<T> (&totals)[count], const Buffers& buffers,
                                        const Layout& layout, PairOf pair_of) {
  Vector<Out, count> results;
  if constexpr (kind == MetricKind::l2 && same_type<T, float>) {
    // One branch for all: with a short k, the roots cost as much as the sums.
    bool ordinary = true;
#pragma unroll
    for (int e = 0; e < count; ++e) ordinary &= is_ordinary(totals[e].value);
    if (__builtin_expect(ordinary, true)) {
#pragma unroll
      for (int e = 0; e < count; ++e) results[e] = convert<Out>(ptx::sqrt_of_ordinary(totals[e].value));
      return results;
    }
  }
#pragma unroll
  for (int e = 0; e < count; ++e) {
    results[e] = convert<Out>(result_of<kind>(totals[e], buffers, layout, pair_of(e)));
  }
  return results;
}

}  // namespace shapetune::kernels::pairwise
