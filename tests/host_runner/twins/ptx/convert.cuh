// The twin of ptx/convert.cuh.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

inline float f16_to_f32(uint16 bits) {
  const int exponent = bits >> 10 & 31, fraction = bits & 1023;
  const float finite = exponent == 0 ? ldexpf(fraction, -24) : ldexpf(fraction + 1024, exponent - 25);
  const float magnitude = exponent < 31 ? finite : fraction == 0 ? INFINITY : NAN;
  return bits >> 15 ? -magnitude : magnitude;
}

inline uint16 f32_to_f16(float value) {
  if (value != value) return 0x7fff;
  const int sign = __float_as_uint(value) >> 16 & 0x8000;
  const float magnitude = fabsf(value);
  if (magnitude >= 65520) return sign | 0x7c00;
  // Count in the last place of its binade; a carry out of the fraction steps the exponent by itself.
  const int exponent = magnitude < 0x1p-14F ? -14 : ilogbf(magnitude);
  return sign | (((exponent + 14) << 10) + static_cast<int>(rintf(ldexpf(magnitude, 10 - exponent))));
}

inline uint16 f32_to_bf16(float value) {
  const uint32 bits = __float_as_uint(value);
  return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

}  // namespace shapetune::kernels::ptx
