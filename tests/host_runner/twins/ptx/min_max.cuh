// The twin of ptx/min_max.cuh.
#pragma once

#include "common/entry.cuh"

namespace shapetune::kernels::ptx {

template <class T>
T min_or_nan(T x, T y) {
  return __builtin_isunordered(x, y) ? x + y : min_of(x, y);
}

template <class T>
T max_or_nan(T x, T y) {
  return __builtin_isunordered(x, y) ? x + y : max_of(x, y);
}

}  // namespace shapetune::kernels::ptx
