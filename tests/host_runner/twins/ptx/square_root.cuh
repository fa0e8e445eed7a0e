// The twin of ptx/square_root.cuh.
#pragma once

#include "common/element.cuh"

namespace shapetune::kernels::ptx {

inline float sqrt_of_ordinary(float x) {
  return x == 0 || (x >= 0x1p-100F && x < infinity<float>()) ? __builtin_sqrtf(x) : not_a_number<float>();
}

inline double sqrt_of_ordinary(double x) {
  return x == 0 || (x >= 0x1p-960 && x < infinity<double>()) ? __builtin_sqrt(x) : not_a_number<double>();
}

}  // namespace shapetune::kernels::ptx
