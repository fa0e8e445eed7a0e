// Rounds two f32 to a 16-bit type in one instruction, where two conversions and a merge would take three.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

template <class T>
ST_DEVICE Vector<T, 2> convert_pair(float first, float second) {
#if __CUDA_ARCH__ >= 800
  uint32 bits;
  if constexpr (same_type<T, Half>) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(second), "f"(first));
  } else {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(second), "f"(first));
  }
  return __builtin_bit_cast(Vector<T, 2>, bits);
#else
  return {convert<T>(first), convert<T>(second)};
#endif
}

}  // namespace shapetune::kernels::ptx
