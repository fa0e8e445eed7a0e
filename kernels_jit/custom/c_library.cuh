// Stands for the C library's headers in a user's kernel. NVRTC has their functions built in, but not their
// types, their constants or their names in `std`.
#pragma once

#include <cuda/std/climits>
#include <cuda/std/cstdint>

using cuda::std::int16_t, cuda::std::int32_t, cuda::std::int64_t, cuda::std::int8_t, cuda::std::intptr_t;
using cuda::std::uint16_t, cuda::std::uint32_t, cuda::std::uint64_t, cuda::std::uint8_t, cuda::std::uintptr_t;

namespace std {
using ::abs, ::fabs, ::max, ::min, ::fmax, ::fmin, ::fma, ::fmod, ::copysign, ::hypot, ::pow, ::sqrt, ::cbrt;
using ::acos, ::asin, ::atan, ::atan2, ::cos, ::cosh, ::sin, ::sinh, ::tan, ::tanh;
using ::ceil, ::floor, ::rint, ::round, ::trunc, ::isfinite, ::isinf, ::isnan, ::signbit;
using ::erf, ::erfc, ::exp, ::exp2, ::expm1, ::log, ::log10, ::log1p, ::log2;
using ::int16_t, ::int32_t, ::int64_t, ::int8_t, ::intptr_t, ::ptrdiff_t;
using ::memcpy, ::memset, ::printf;
using ::uint16_t, ::uint32_t, ::uint64_t, ::uint8_t, ::uintptr_t, ::size_t;
}  // namespace std

#ifndef FLT_MAX
#define FLT_MAX 0x1.fffffep127F
#define FLT_MIN 0x1p-126F
#define FLT_EPSILON 0x1p-23F
#define DBL_MAX 0x1.fffffffffffffp1023
#define DBL_MIN 0x1p-1022
#define DBL_EPSILON 0x1p-52
#endif
#ifndef INFINITY
#define INFINITY __builtin_bit_cast(float, 0x7f800000)
#endif
#ifndef NAN
#define NAN __builtin_bit_cast(float, 0x7fffffff)
#endif
#ifndef M_PI
#define M_PI 3.14159265358979323846
#endif
#ifndef M_E
#define M_E 2.71828182845904523536
#define M_LN2 0.69314718055994530942
#define M_LOG2E 1.44269504088896340736
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#endif
