// Dual numbers, which give the derivative of a user's expression. At a kink, and where a root has an infinite
// slope at 0, the derivative is 0.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::autodiff {

/// Its functions are friends, so that an expression's plain numbers convert to it.
template <class T>
struct Dual {
  T value;
  T slope;

  ST_DEVICE Dual(T x, T derivative = 0) : value(x), slope(derivative) {}
  ST_DEVICE explicit operator bool() const { return value != 0; }
  ST_DEVICE explicit operator int() const { return static_cast<int>(value); }

  /// This one's share of the slope of a function of it. A constant has none, even where `outer` is infinite.
  ST_DEVICE T through(T outer) const { return slope == 0 ? 0 : slope * outer; }

  friend ST_DEVICE Dual operator+(Dual x) { return x; }
  friend ST_DEVICE Dual operator-(Dual x) { return {-x.value, -x.slope}; }
  friend ST_DEVICE Dual operator+(Dual x, Dual y) { return {x.value + y.value, x.slope + y.slope}; }
  friend ST_DEVICE Dual operator-(Dual x, Dual y) { return {x.value - y.value, x.slope - y.slope}; }
  friend ST_DEVICE Dual operator*(Dual x, Dual y) {
    return {x.value * y.value, x.through(y.value) + y.through(x.value)};
  }
  friend ST_DEVICE Dual operator/(Dual x, Dual y) {
    const T quotient = x.value / y.value;
    return {quotient, x.through(1 / y.value) - y.through(quotient / y.value)};
  }

#define ST_COMPARISON(op) \
  friend ST_DEVICE bool operator op(Dual x, Dual y) { return x.value op y.value; }
  ST_COMPARISON(<)
  ST_COMPARISON(<=)
  ST_COMPARISON(>)
  ST_COMPARISON(>=)
  ST_COMPARISON(==)
  ST_COMPARISON(!=)
#undef ST_COMPARISON

// `derivative` is an expression in the argument x and the result y.
#define ST_FUNCTION(name, derivative)                         \
  friend ST_DEVICE Dual name(Dual argument) {                 \
    const T x = argument.value, y = ::name(x);                \
    return {y, argument.through(static_cast<T>(derivative))}; \
  }
  ST_FUNCTION(fabs, (x > 0) - (x < 0))
  ST_FUNCTION(floor, 0)
  ST_FUNCTION(ceil, 0)
  ST_FUNCTION(trunc, 0)
  ST_FUNCTION(round, 0)
  ST_FUNCTION(rint, 0)
  ST_FUNCTION(sqrt, x == 0 ? 0 : 1 / (2 * y))
  ST_FUNCTION(rsqrt, -y / (2 * x))
  ST_FUNCTION(cbrt, x == 0 ? 0 : y / (3 * x))
  ST_FUNCTION(exp, y)
  ST_FUNCTION(exp2, T(0.693147180559945309) * y)
  ST_FUNCTION(expm1, ::exp(x))
  ST_FUNCTION(log, 1 / x)
  ST_FUNCTION(log2, T(1.44269504088896341) / x)
  ST_FUNCTION(log10, T(0.434294481903251828) / x)
  ST_FUNCTION(log1p, 1 / (1 + x))
  ST_FUNCTION(sin, ::cos(x))
  ST_FUNCTION(cos, -::sin(x))
  ST_FUNCTION(tan, 1 + y * y)
  ST_FUNCTION(asin, 1 / ::sqrt((1 - x) * (1 + x)))
  ST_FUNCTION(acos, -1 / ::sqrt((1 - x) * (1 + x)))
  ST_FUNCTION(atan, 1 / (1 + x * x))
  ST_FUNCTION(sinh, ::cosh(x))
  ST_FUNCTION(cosh, ::sinh(x))
  ST_FUNCTION(tanh, 1 / (::cosh(x) * ::cosh(x)))
  ST_FUNCTION(erf, T(1.12837916709551257) * ::exp(-x * x))
  ST_FUNCTION(erfc, T(-1.12837916709551257) * ::exp(-x * x))
#undef ST_FUNCTION

  friend ST_DEVICE Dual abs(Dual x) { return fabs(x); }
  friend ST_DEVICE bool isnan(Dual x) { return x.value != x.value; }
  friend ST_DEVICE bool isinf(Dual x) { return ::fabs(x.value) == infinity<T>(); }
  friend ST_DEVICE Dual fma(Dual x, Dual y, Dual z) {
    return {::fma(x.value, y.value, z.value), (x * y + z).slope};
  }

  /// Equal arguments share the slope. `min` and `max` keep a NaN, and `fmin` and `fmax` drop it.
  friend ST_DEVICE Dual min(Dual x, Dual y) {
    return x == y ? Dual(x.value, (x.slope + y.slope) / 2) : x < y || isnan(x) ? x : y;
  }
  friend ST_DEVICE Dual max(Dual x, Dual y) { return -min(-x, -y); }
  friend ST_DEVICE Dual fmin(Dual x, Dual y) { return isnan(x) ? y : isnan(y) ? x : min(x, y); }
  friend ST_DEVICE Dual fmax(Dual x, Dual y) { return -fmin(-x, -y); }

  friend ST_DEVICE Dual copysign(Dual x, Dual y) { return fabs(x) * ::copysign(T{1}, y.value); }
  friend ST_DEVICE Dual fmod(Dual x, Dual y) {
    const T rest = ::fmod(x.value, y.value);
    return {rest, x.slope - y.through(::rint((x.value - rest) / y.value))};
  }
  friend ST_DEVICE Dual hypot(Dual x, Dual y) {
    const T length = ::hypot(x.value, y.value);
    return {length, length == 0 ? 0 : x.through(x.value / length) + y.through(y.value / length)};
  }
  friend ST_DEVICE Dual atan2(Dual y, Dual x) {
    const T square = x.value * x.value + y.value * y.value;
    return {::atan2(y.value, x.value),
            square == 0 ? 0 : y.through(x.value / square) - x.through(y.value / square)};
  }
  friend ST_DEVICE Dual pow(Dual x, Dual exponent) {
    const T p = exponent.value;
    if (exponent.slope == 0 && p == 2) return x * x;
    if (exponent.slope == 0 && p == 3) return x * x * x;
    if (exponent.slope == 0 && p == 4) return (x * x) * (x * x);
    const T power = ::pow(x.value, p);
    if (x.value == 0 && p >= 0) return {power, p == 1 ? x.slope : 0};
    return {power, x.through(p * ::pow(x.value, p - 1)) + exponent.through(power * ::log(x.value))};
  }
};

/// For two plain numbers, as in `pow(10, -3)`.
template <class X, class Y>
requires requires(X x, Y y) { static_cast<double>(x) * static_cast<double>(y); }
ST_DEVICE double pow(X x, Y y) { return ::pow(static_cast<double>(x), static_cast<double>(y)); }

}  // namespace shapetune::kernels::autodiff
