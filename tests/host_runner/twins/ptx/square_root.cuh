// The twin of ptx/square_root.cuh.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

inline float sqrt_of_ordinary(float x) {
  return x == 0 || (x >= 0x1p-100F && x < infinity<float>()) ? __builtin_sqrtf(x) : not_a_number<float>();
}

}  // namespace shapetune::kernels::ptx
