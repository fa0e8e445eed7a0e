// The square root without the branch that sqrtf takes for each value to look for special ones.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// Correctly rounded, for 0 and for a finite `x` of at least 2^-100. NaN gives NaN.
ST_DEVICE float sqrt_of_ordinary(float x) {
  float inverse;
  asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(inverse) : "f"(x + 0x1p-126F));  // the sum changes only a zero
  const float root = x * inverse;
  return fmaf(fmaf(-root, root, x), 0.5F * inverse, root);
}

}  // namespace shapetune::kernels::ptx
