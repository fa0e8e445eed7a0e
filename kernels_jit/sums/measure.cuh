// A metric's steps for one pair, whether the metric is compiled into the kernel or named at run time.
#pragma once

#include "pairwise/finish.cuh"
#include "sums/slopes.cuh"

namespace shapetune::kernels::sums {

template <MetricKind value>
struct Known {
  static constexpr MetricKind kind = value;
};

template <MetricKind first, class Use>
ST_DEVICE auto visit_from(MetricKind kind, const Use& use) {
  constexpr auto next = static_cast<MetricKind>(static_cast<int>(first) + 1);
  if constexpr (is_custom(next)) {
    return use(Known<first>{});
  } else {
    return kind == first ? use(Known<first>{}) : visit_from<next>(kind, use);
  }
}

/// Out of line, or each unrolled use would hold the code of every metric.
template <class Use>
__device__ __attribute__((noinline)) auto visit_builtin(MetricKind kind, Use use) {
  return visit_from<MetricKind::dot>(kind, use);
}

/// For one batch entry, with one of `a` and `b` as the own side.
template <Variant variant>
struct Measure {
  using T = Element<variant.accumulator>;

  const Buffers& buffers;
  const Layout& layout;
  int64 batch;
  bool own_is_a;

  ST_DEVICE MetricKind kind() const { return variant.is_fixed ? variant.metric : layout.metric; }

  /// The coordinates that a Total takes.
  ST_DEVICE int64 depth() const { return reads_coordinates(kind()) ? layout.k : 0; }

  ST_DEVICE const RowScale<T>* scale_of(bool own, int64 row) const {
    return scales<T>(buffers, layout) + first_summary(layout, own == own_is_a, batch) + row;
  }

  ST_DEVICE T prepare(T x, bool own, int64 row) const {
    if (!prepares(kind())) return x;
    return visit([x, scale = scale_of(own, row)]<class M>(M) { return prepared<M::kind>(x, scale); });
  }

  ST_DEVICE Total<T> start() const {
    return visit([]<class M>(M) { return Formula<M::kind, T>::start(); });
  }

  ST_DEVICE Total<T> add(Total<T> total, T own, T other) const {
    // Which operand comes first changes no other metric's Total.
    const bool swaps = !own_is_a && (kind() == MetricKind::kl || is_custom(kind()));
    return visit([total, a = swaps ? other : own, b = swaps ? own : other, p = exponent()]<class M>(M) {
      return added_with_ties<M::kind>(total, a, b, p);
    });
  }

  ST_DEVICE T distance(Total<T> total, int64 own_row, int64 other_row) const {
    const Pair pair{batch, own_is_a ? own_row : other_row, own_is_a ? other_row : own_row};
    return visit([total, pair, all = &buffers, sizes = &layout]<class M>(M) {
      return result_of<M::kind>(total, *all, *sizes, pair);
    });
  }

  ST_DEVICE Slope<T> slope(T upstream, Total<T> total, T value) const {
    return visit([=, k = static_cast<T>(layout.k)]<class M>(M) {
      return slope_of<M::kind>(upstream, total, value, k);
    });
  }

  ST_DEVICE T add_term(T sum, Slope<T> shared, T own, T other) const {
    return visit([=, of_a = own_is_a, p = exponent()]<class M>(M) {
      return with_term<M::kind>(sum, shared, own, other, of_a, p);
    });
  }

 private:
  ST_DEVICE T exponent() const { return static_cast<T>(layout.p); }

  template <class Use>
  ST_DEVICE auto visit(const Use& use) const {
    if constexpr (variant.is_fixed) {
      return use(Known<variant.metric>{});
    } else {
      return visit_builtin(layout.metric, use);
    }
  }
};

}  // namespace shapetune::kernels::sums
