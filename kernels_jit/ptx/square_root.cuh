// The square root without the branch that sqrt takes for each value to look for special ones.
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

/// The same in f64, from 2^-960 on.
ST_DEVICE double sqrt_of_ordinary(double x) {
  double guess;  // of 1 / sqrt(x), good to some 20 bits
  asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(x + 0x1p-1022));
  // Two terms of the series of (1 - error)^-1/2 triple the bits. The last step then rounds correctly.
  const double error = fma(-x, guess * guess, 1.0);
  const double inverse = fma(guess * error, fma(error, 0.375, 0.5), guess), root = x * inverse;
  return fma(fma(-root, root, x), 0.5 * inverse, root);
}

}  // namespace shapetune::kernels::ptx
