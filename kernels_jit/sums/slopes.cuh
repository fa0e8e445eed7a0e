// The derivative of each metric in one prepared coordinate. chain.cuh carries it back through the
// preparation.
#pragma once

#include "pairwise/formula.cuh"
#include "sums/expressions.cuh"
#include "sums/layout.h"

namespace shapetune::kernels::sums {

/// What the derivatives of all of a pair's coordinates share. `weight` includes the upstream gradient.
template <class T>
struct Slope {
  T weight;
  T extra;
};

/// Coordinates that tie for the least or the greatest term share these metrics' gradient equally.
constexpr bool counts_ties(MetricKind kind) {
  using enum MetricKind;
  return kind == min_plus || kind == max_plus || kind == custom_min || kind == custom_max;
}

/// The sums leave this factor out of each term, and apply it once.
constexpr int common_factor(MetricKind kind) { return kind == MetricKind::sq_l2 ? 2 : 1; }

/// As `added`, with the ties counted in `other`.
template <MetricKind kind, class T>
ST_DEVICE Total<T> added_with_ties(Total<T> total, T a, T b, T p) {
  if constexpr (counts_ties(kind)) {
    Total<T> term{};
    if constexpr (is_custom(kind)) {
      term.value = repeatable_map(a, b);
    } else {
      term = Formula<kind, T>::map(a, b);
    }
    const T extreme = Formula<kind, T>::reduce(total, term, p).value;
    return {extreme, (extreme == total.value ? total.other : 0) + (extreme == term.value ? 1 : 0)};
  } else {
    return added<kind>(total, a, b, p);
  }
}

/// `total` and `distance` count only where slope_needs_total; l2 takes the distance alone.
template <MetricKind kind, class T>
ST_DEVICE Slope<T> slope_of(T upstream, Total<T> total, T distance, T k) {
  using enum MetricKind;
  const auto over = [&](T divisor) { return divisor == 0 ? 0 : upstream / divisor; };
  if constexpr (kind == l2) return {over(distance)};
  if constexpr (kind == hellinger) return {over(2 * distance)};
  if constexpr (kind == jensen_shannon) return {over(4 * distance)};
  if constexpr (kind == bray_curtis) return {upstream / total.other, distance};
  if constexpr (counts_ties(kind) || kind == log_sum_exp) upstream = upstream / total.other;
  if constexpr (is_custom(kind))
    upstream *= autodiff::dual_finish<autodiff::Dual<T>>({total.value, 1}, k).slope;
  return {upstream, counts_ties(kind) || kind == log_sum_exp ? total.value : distance};
}

template <class T>
ST_DEVICE T sign_of(T x) {
  return x > 0 ? 1 : x < 0 ? -1 : 0;
}

/// The derivative in the coordinate `x` of the own side, but for the Slope's weight. `y` is the other side's.
template <MetricKind kind, class T>
ST_DEVICE T derivative(T x, T y, T extra, bool own_is_a, T p) {
  using enum MetricKind;
  const T gap = x - y;
  if constexpr (kind == dot) {
    return y;
  } else if constexpr (kind == diff_sum) {
    return own_is_a ? 1 : -1;
  } else if constexpr (kind == linf) {
    return fabs(gap) == extra ? sign_of(gap) : 0;
  } else if constexpr (kind == minkowski) {
    return gap == 0 ? 0 : copysign(pow(fabs(gap) / extra, p - 1), gap);
  } else if constexpr (kind == minkowski_3 || kind == minkowski_4) {
    const T ratio = gap == 0 ? 0 : gap / extra;
    return ratio * (kind == minkowski_3 ? fabs(ratio) : ratio * ratio);
  } else if constexpr (kind == canberra) {
    const T size = fabs(x) + fabs(y);
    return size == 0 ? 0 : fma(-fabs(gap) / size, sign_of(x), sign_of(gap)) / size;
  } else if constexpr (kind == bray_curtis) {
    return fma(-extra, sign_of(x + y), sign_of(gap));
  } else if constexpr (kind == jensen_shannon) {
    // ln(x / mean). Near 1 the quotient would lose the digits in which the rows differ.
    return x == 0 ? 0 : 2 * x < y ? log(2 * x / (x + y)) : log1p(gap / (x + y));
  } else if constexpr (kind == kl) {
    if (own_is_a) return x == 0 ? 0 : x > 0 && y > 0 ? log_ratio(x, y) + 1 : log(x / y);
    return y == 0 ? 0 : -y / x;
  } else if constexpr (kind == min_plus || kind == max_plus) {
    return x + y == extra ? 1 : 0;
  } else if constexpr (kind == log_sum_exp) {
    return exp(x + y - extra);
  } else if constexpr (is_custom(kind)) {
    using Dual = autodiff::Dual<T>;
    if (counts_ties(kind) && repeatable_map(own_is_a ? x : y, own_is_a ? y : x) != extra) return 0;
    return (own_is_a ? autodiff::dual_map<Dual>({x, 1}, y) : autodiff::dual_map<Dual>(y, {x, 1})).slope;
  } else {
    return gap;
  }
}

/// `sum` with one more pair's term.
template <MetricKind kind, class T>
ST_DEVICE T with_term(T sum, Slope<T> slope, T x, T y, bool own_is_a, T p) {
  if constexpr (kind == MetricKind::l1) {
    if (x > y) sum += slope.weight;
    if (x < y) sum -= slope.weight;
    return sum;
  } else {
    return fma(slope.weight, derivative<kind>(x, y, slope.extra, own_is_a, p), sum);
  }
}

}  // namespace shapetune::kernels::sums
