// Conversions between f32 and the bits of the 16-bit floats, rounding to nearest even.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

ST_DEVICE float f16_to_f32(uint16 bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

ST_DEVICE uint16 f32_to_f16(float value) {
  uint16 bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

ST_DEVICE uint16 f32_to_bf16(float value) {
#if __CUDA_ARCH__ >= 800
  uint16 bits;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
#else
  const uint32 bits = __float_as_uint(value);
  return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
#endif
}

}  // namespace shapetune::kernels::ptx
