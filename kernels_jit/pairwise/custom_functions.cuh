// The functions that a custom metric's expressions get in place of the standard ones.
#pragma once

#include "common/element.cuh"
#include "ptx/min_max.cuh"

namespace shapetune::kernels::pairwise {

/// These two keep a NaN, as the reductions do, and take operands of different types.
template <class X, class Y>
ST_DEVICE auto min(X x, Y y) {
  using T = decltype(x + y);
  return ptx::min_or_nan(static_cast<T>(x), static_cast<T>(y));
}

template <class X, class Y>
ST_DEVICE auto max(X x, Y y) {
  using T = decltype(x + y);
  return ptx::max_or_nan(static_cast<T>(x), static_cast<T>(y));
}

/// A small whole exponent is a constant in most expressions, and then costs only multiplications.
template <class X, class Y>
ST_DEVICE auto pow(X x, Y exponent) {
  using T = decltype(x + exponent + 0.0F);
  const auto base = static_cast<T>(x);
  if (exponent == 2) return base * base;
  if (exponent == 3) return base * base * base;
  if (exponent == 4) return (base * base) * (base * base);
  return ::pow(base, static_cast<T>(exponent));
}

}  // namespace shapetune::kernels::pairwise
