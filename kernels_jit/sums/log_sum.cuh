// The exponential that the fused sums use, and a sum of exponentials that cannot overflow.
#pragma once

#include "common/element.cuh"
#include "ptx/exponential.cuh"

namespace shapetune::kernels::sums {

/// These round by themselves. The compiler might fuse a plain product in one kernel and not in another.
ST_DEVICE float times(float x, float y) { return __fmul_rn(x, y); }
ST_DEVICE double times(double x, double y) { return __dmul_rn(x, y); }

/// e^(rate * x)
ST_DEVICE float exponential(float x, float rate = 1) {
  return ptx::exp2_approx(times(x, times(rate, 1.44269504088896341F)));
}
ST_DEVICE double exponential(double x, double rate = 1) { return exp(times(x, rate)); }

template <class T>
inline constexpr T largest_finite = sizeof(T) == 4 ? 0x1.fffffep127 : 0x1.fffffffffffffp1023;

/// ln(sum * e^base). The base is the largest exponent but stays finite, so that an infinite one gives a term
/// of 0 or infinity, and not NaN.
template <class T>
struct LogSum {
  T base = -largest_finite<T>;
  T sum = 0;

  template <int count>
  ST_DEVICE void add(const T (&exponents)[count]) {
    T top = base;
#pragma unroll
    for (int e = 0; e < count; ++e) top = fmax(top, exponents[e]);
    top = fmin(top, largest_finite<T>);
    T terms = exponential(exponents[0] - top);
#pragma unroll
    for (int e = 1; e < count; ++e) terms += exponential(exponents[e] - top);
    sum = fma(sum, exponential(base - top), terms), base = top;
  }

  ST_DEVICE void add(LogSum more) {
    const T top = fmax(base, more.base);
    sum = fma(sum, exponential(base - top), times(more.sum, exponential(more.base - top))), base = top;
  }

  ST_DEVICE T value() const { return base + log(sum); }
};

}  // namespace shapetune::kernels::sums
