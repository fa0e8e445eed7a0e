// The exponential function by the hardware's own instruction.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

/// 2^x, within 2 units in the last place. A subnormal result becomes 0.
ST_DEVICE float exp2_approx(float x) {
  float power;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(x));
  return power;
}

}  // namespace shapetune::kernels::ptx
