// CUDA's arithmetic intrinsics in plain C++.
#pragma once

#include <math.h>

inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
inline unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
inline int __float_as_int(float value) { return __builtin_bit_cast(int, value); }
inline double __longlong_as_double(long long bits) { return __builtin_bit_cast(double, bits); }
inline long long __double_as_longlong(double value) { return __builtin_bit_cast(long long, value); }

// Kernels are compiled without contraction, so each operation rounds by itself.
inline float __fadd_rn(float x, float y) { return x + y; }
inline float __fsub_rn(float x, float y) { return x - y; }
inline float __fmul_rn(float x, float y) { return x * y; }
/// As on a GPU, a NaN comes out positive.
inline float __fmaf_rn(float x, float y, float z) {
  const float result = fmaf(x, y, z);
  return result == result ? result : __uint_as_float(0x7fffffffU);
}
inline double __dadd_rn(double x, double y) { return x + y; }
inline double __dsub_rn(double x, double y) { return x - y; }
inline double __dmul_rn(double x, double y) { return x * y; }
template <class T>
T product_rounded_up(T x, T y) {
  const T product = x * y;
  const bool is_low = product == 0 ? x != 0 && y != 0 && (x > 0) == (y > 0) : fma(x, y, -product) > 0;
  return is_low ? nextafter(product, T{INFINITY}) : product;
}
inline float __fmul_ru(float x, float y) { return product_rounded_up(x, y); }
inline double __dmul_ru(double x, double y) { return product_rounded_up(x, y); }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline double rsqrt(double x) { return 1 / sqrt(x); }

template <class X, class Y>
constexpr auto min(X x, Y y) {
  return y < x || x != x ? y : x;
}
template <class X, class Y>
constexpr auto max(X x, Y y) {
  return x < y || x != x ? y : x;
}

inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __ffs(int bits) { return __builtin_ffs(bits); }
inline int __clz(int bits) { return bits == 0 ? 32 : __builtin_clz(bits); }
inline unsigned __umulhi(unsigned x, unsigned y) { return static_cast<unsigned long long>(x) * y >> 32; }
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return static_cast<unsigned __int128>(x) * y >> 64;
}
inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return (static_cast<unsigned long long>(high) << 32 | low) >> (shift & 31);
}
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return (static_cast<unsigned long long>(high) << 32 | low) << (shift & 31) >> 32;
}
inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  const unsigned long long bytes = static_cast<unsigned long long>(high) << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; ++i) result |= (bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}
