// A minimum and a maximum that give NaN if either operand is NaN, where fmin and fmax would drop it.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

template <class T>
ST_DEVICE T min_or_nan(T x, T y) {
  return x < y || x != x ? x : y;
}

template <class T>
ST_DEVICE T max_or_nan(T x, T y) {
  return x > y || x != x ? x : y;
}

#if __CUDA_ARCH__ >= 800
ST_DEVICE float min_or_nan(float x, float y) {
  float least;
  asm("min.NaN.f32 %0, %1, %2;" : "=f"(least) : "f"(x), "f"(y));
  return least;
}

ST_DEVICE float max_or_nan(float x, float y) {
  float greatest;
  asm("max.NaN.f32 %0, %1, %2;" : "=f"(greatest) : "f"(x), "f"(y));
  return greatest;
}
#endif

}  // namespace shapetune::kernels::ptx
